//! Workbooks, a term's lists, a class's names and levels.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| recess::records::probes::read_file(bytes));
