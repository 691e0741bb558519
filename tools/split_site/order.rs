//! Puts a module's functions in order of size. Those that are alike then lie side by side, where gzip
//! finds them, and the smallest, which are called the most, get the shortest numbers.

use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use crate::files::Result;

struct Order {
    /// Each function's old place among those that are not imported, in the new order.
    places: Vec<usize>,
    /// Every function's new number, by its old one.
    numbers: Vec<u32>,
}

pub fn by_size(binary: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut sizes) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(binary) {
        match payload? {
            Payload::ImportSection(imports) => {
                let all = imports.into_imports().flatten();
                imported = all.filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionEntry(body) => sizes.push(body.as_bytes().len()),
            _ => {}
        }
    }
    let mut places: Vec<usize> = (0..sizes.len()).collect();
    places.sort_by_key(|&place| sizes[place]);
    let mut numbers: Vec<u32> = (0..).take(imported + sizes.len()).collect();
    for (number, place) in (u32::try_from(imported)?..).zip(&places) {
        numbers[imported + place] = number;
    }
    let mut module = Module::new();
    Order { places, numbers }.parse_core_module(&mut module, Parser::new(0), binary)?;
    Ok(module.finish())
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> std::result::Result<u32, Error> {
        Ok(self.numbers[index as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> std::result::Result<(), Error> {
        let types = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &place in &self.places {
            functions.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> std::result::Result<(), Error> {
        let bodies = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for place in self.places.clone() {
            self.parse_function_body(code, bodies[place].clone())?;
        }
        Ok(())
    }
}
