//! Joins pieces that are fetched together into one module, which shrinks and compresses better.
//!
//! `wasm-merge` would keep each piece's import of the memory, and Trunk does not bring it.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::mem::discriminant;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{
    CodeSection, DataSection, ElementSection, FunctionSection, ImportSection, Module, NameMap,
    NameSection, TypeSection,
};
use wasmparser::{Data, Import, KnownCustom, Name, Parser, Payload, TypeRef};

use crate::files::Result;

/// Ends the name of what the splitter writes in place of a function that lies in another piece.
const SHIM: &str = " indirect_call_shim";
/// Begins the name of each segment of data that never changes.
const CONSTANTS: &str = ".rodata";

/// A module as the splitter wrote it. It imports only the one memory, table and stack pointer.
pub struct Piece<'a> {
    bytes: &'a [u8],
    function_count: u32,
    function_names: BTreeMap<u32, &'a str>,
    constants: Vec<Data<'a>>,
    /// These go into the core, so that a piece can lie in two modules without resetting them.
    pub statics: Vec<Data<'a>>,
    /// The bytes of its code and constants.
    pub weight: usize,
}

impl<'a> Piece<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let (mut function_count, mut weight, mut data) = (0, 0, Vec::new());
        let (mut function_names, mut data_names) = (BTreeMap::new(), BTreeMap::new());
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::CodeSectionStart { count, size, .. } => {
                    (function_count, weight) = (count, size.try_into()?);
                }
                Payload::DataSection(it) => {
                    data = it.into_iter().collect::<wasmparser::Result<_>>()?;
                }
                Payload::CustomSection(it) => {
                    let KnownCustom::Name(sections) = it.as_known() else { continue };
                    for section in sections {
                        let (names, named) = match section? {
                            Name::Function(named) => (&mut function_names, named),
                            Name::Data(named) => (&mut data_names, named),
                            _ => continue,
                        };
                        names.extend(named.into_iter().flatten().map(|it| (it.index, it.name)));
                    }
                }
                _ => {}
            }
        }
        let (mut constants, mut statics) = (Vec::new(), Vec::new());
        for (index, segment) in (0..).zip(data).filter(|(_, it): &(_, Data)| !it.data.is_empty()) {
            let name = data_names.get(&index).ok_or("a piece has data without a name")?;
            if name.starts_with(CONSTANTS) { &mut constants } else { &mut statics }.push(segment);
        }
        weight += constants.iter().map(|it| it.data.len()).sum::<usize>();
        Ok(Self { bytes, function_count, function_names, constants, statics, weight })
    }
}

/// Numbers a piece's types and functions on from those of the pieces before it.
struct Renumber<'a> {
    types: u32,
    functions: u32,
    names: &'a BTreeMap<u32, &'a str>,
    /// The new number of every function that is being joined, by its name.
    joined: &'a HashMap<&'a str, u32>,
}

impl Reencode for Renumber<'_> {
    type Error = Infallible;

    fn type_index(&mut self, index: u32) -> std::result::Result<u32, Error> {
        Ok(self.types + index)
    }

    /// What was called through the table is called directly, if it is here now.
    fn function_index(&mut self, index: u32) -> std::result::Result<u32, Error> {
        let stands_for = self.names.get(&index).and_then(|name| name.strip_suffix(SHIM));
        Ok(stands_for.and_then(|it| self.joined.get(it).copied()).unwrap_or(self.functions + index))
    }
}

pub fn merged(pieces: &[&Piece]) -> Result<Vec<u8>> {
    let (mut joined, mut names, mut first) = (HashMap::new(), NameMap::new(), 0);
    for piece in pieces {
        for (index, &name) in &piece.function_names {
            // The optimiser puts functions in order of name.
            names.append(first + index, name);
            if joined.insert(name, first + index).is_some() && !name.ends_with(SHIM) {
                return Err(format!("two functions are called `{name}`").into());
            }
        }
        first += piece.function_count;
    }

    let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
    let (mut functions, mut elements) = (FunctionSection::new(), ElementSection::new());
    let (mut code, mut data, mut imported) =
        (CodeSection::new(), DataSection::new(), HashMap::new());
    for piece in pieces {
        let names = &piece.function_names;
        let mut new =
            Renumber { types: types.len(), functions: functions.len(), names, joined: &joined };
        for payload in Parser::new(0).parse_all(piece.bytes) {
            match payload? {
                Payload::TypeSection(it) => new.parse_type_section(&mut types, it)?,
                Payload::ImportSection(it) => {
                    for import in it.into_imports() {
                        let Import { module, name, ty } = import?;
                        match imported.insert(discriminant(&ty), name) {
                            None if !matches!(ty, TypeRef::Func(_)) => {
                                imports.import(module, name, new.entity_type(ty)?);
                            }
                            Some(known) if known == name => {}
                            _ => return Err(format!("a piece imports `{name}`").into()),
                        }
                    }
                }
                Payload::FunctionSection(it) => new.parse_function_section(&mut functions, it)?,
                Payload::ElementSection(it) => new.parse_element_section(&mut elements, it)?,
                Payload::CodeSectionEntry(body) => new.parse_function_body(&mut code, body)?,
                _ => {}
            }
        }
        for segment in &piece.constants {
            new.parse_data(&mut data, segment.clone())?;
        }
    }
    let (mut module, mut name_section) = (Module::new(), NameSection::new());
    name_section.functions(&names);
    module.section(&types).section(&imports).section(&functions).section(&elements);
    module.section(&code).section(&data).section(&name_section);
    Ok(module.finish())
}
