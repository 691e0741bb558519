//! Minifies the names by which the core calls its glue, as a minifier cannot: it sees only one side.
//! Each ends in a hash, which no compression can shorten, and is written on both.

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::files::Result;

/// How wasm-bindgen's names for JavaScript's functions begin.
const PREFIX: &str = "__wbg_";

/// Gives the core and the glue with those names replaced.
pub fn minified(core: &[u8], mut glue: String) -> Result<(Vec<u8>, String)> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(core) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut section = ImportSection::new();
            for import in imports.into_imports() {
                let import = import?;
                let mut name = import.name.to_owned();
                if name.starts_with(PREFIX) {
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
        } else if let Some((id, range)) = payload.as_section() {
            let data = &core[range.start.try_into()?..range.end.try_into()?];
            module.section(&RawSection { id, data });
        }
    }
    Ok((module.finish(), glue))
}
