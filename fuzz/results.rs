//! Pupils' result links, the text around them, and addresses.
#![no_main]

#[expect(dead_code, reason = "each target uses a part of it")]
#[path = "../tests/rules/forge.rs"]
mod forge;

use recess::records::Address;
use recess::records::lists::Gradebook;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (token, text) = (forge::token(forge::REPORT, bytes), String::from_utf8_lossy(bytes));
    for sheet in Gradebook::read(&format!("#/result/{token} {text}")).sheets {
        drop(sheet.to_csv());
    }
    drop(Address::parse(&text, str::to_owned));
});
