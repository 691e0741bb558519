//! A kind that is not listed would be stored, and then merged as if it had no rules of its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Each name that follows this text in the sources.
fn names_after(text: &str, path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| names_after(text, &entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let name = |rest: &str| {
        let path = rest.split(['>', ' ', '"']).next().unwrap();
        path.rsplit("::").next().unwrap().to_owned()
    };
    source.split(text).skip(1).map(name).collect()
}

#[test]
fn every_stored_kind_is_listed_and_has_a_key_of_its_own() {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let kinds = names_after(" Stored for ", &sources);
    assert!(kinds.contains("Finished"));
    assert_eq!(kinds, names_after("Kind::of::<", &sources.join("records/store/kinds.rs")));
    assert_eq!(names_after("const KEY: &str = \"", &sources).len(), kinds.len());
}
