//! Where the build's inputs come from, and where its outputs go.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The text of each file in a folder that has this extension, so that no list of them is kept.
pub fn read_all(folder: &str, extension: &str) -> Result<BTreeMap<PathBuf, String>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|own| own == extension) {
            files.insert(path.clone(), fs::read_to_string(path)?);
        }
    }
    Ok(files)
}

pub fn write(name: &str, text: &str) -> Result<()> {
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::create_dir_all(folder.join("words"))?;
    Ok(fs::write(folder.join(name), text)?)
}
