//! Shrinks what lies between the core and its glue, which no optimiser can, as each sees one side.

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{DataSection, ElementSection, ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Data, ElementItems, Parser, Payload};

use crate::files::Result;

/// How wasm-bindgen's names for JavaScript's functions begin.
const IMPORT_PREFIX: &str = "__wbg_";
/// In the name of each export of `wasm-streams`, which Leptos brings for its server functions.
const STREAMS: &str = "intounderlying";

/// Nothing calls those exports, but while they are there, all that they need stays in the core.
pub fn without_streams(binary: &[u8]) -> Result<Vec<u8>> {
    rewrite(binary, |payload, module| {
        let Payload::ExportSection(exports) = payload else { return Ok(false) };
        let mut section = ExportSection::new();
        for export in exports.clone() {
            let export = export?;
            if !export.name.contains(STREAMS) {
                RoundtripReencoder.parse_export(&mut section, export)?;
            }
        }
        module.section(&section);
        Ok(true)
    })
}

/// Each import's name ends in a hash, which no compression can shorten, and is written on both sides.
pub fn with_short_imports(core: &[u8], mut glue: String) -> Result<(Vec<u8>, String)> {
    let core = rewrite(core, |payload, module| {
        let Payload::ImportSection(imports) = payload else { return Ok(false) };
        let mut section = ImportSection::new();
        for import in imports.clone().into_imports() {
            let import = import?;
            let mut name = import.name.to_owned();
            if name.starts_with(IMPORT_PREFIX) {
                let key = format!("{name}:");
                if !glue.contains(&key) {
                    return Err(format!("the glue does not define `{name}`").into());
                }
                name = format!("i{}", section.len());
                glue = glue.replace(&key, &format!("{name}:"));
            }
            section.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
        }
        module.section(&section);
        Ok(true)
    })?;
    Ok((core, glue))
}

/// The core with the pieces' statics, and without the empty places that the splitter lists in the
/// table for their functions.
pub fn with_statics(core: &[u8], statics: &[&Data]) -> Result<Vec<u8>> {
    rewrite(core, |payload, module| {
        match payload {
            Payload::DataCountSection { .. } => {}
            Payload::DataSection(own) => {
                let mut section = DataSection::new();
                RoundtripReencoder.parse_data_section(&mut section, own.clone())?;
                for &segment in statics {
                    RoundtripReencoder.parse_data(&mut section, segment.clone())?;
                }
                module.section(&section);
            }
            Payload::ElementSection(elements) => {
                let mut section = ElementSection::new();
                for element in elements.clone() {
                    let element = element?;
                    if matches!(element.items, ElementItems::Functions(_)) {
                        RoundtripReencoder.parse_element(&mut section, element)?;
                    }
                }
                module.section(&section);
            }
            _ => return Ok(false),
        }
        Ok(true)
    })
}

/// Copies each section, unless `replace` says that it has written another in its place.
fn rewrite(
    binary: &[u8],
    mut replace: impl FnMut(&Payload, &mut Module) -> Result<bool>,
) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(binary) {
        let payload = payload?;
        if let (false, Some((id, range))) = (replace(&payload, &mut module)?, payload.as_section())
        {
            let data = &binary[range.start.try_into()?..range.end.try_into()?];
            module.section(&RawSection { id, data });
        }
    }
    Ok(module.finish())
}
