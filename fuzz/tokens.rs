//! Every token that came after the first release, behind a true checksum.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| recess::records::probes::read_token(bytes));
