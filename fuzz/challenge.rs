//! Challenge links and every kind of tape, behind a true checksum and without one.
#![no_main]

#[expect(dead_code, reason = "each target uses a part of it")]
#[path = "../tests/rules/forge.rs"]
mod forge;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    forge::open_challenge(&forge::token(forge::CHALLENGE, bytes));
    forge::open_challenge(&String::from_utf8_lossy(bytes));
});
