//! Where the build's inputs come from, and where its outputs go.

use std::collections::BTreeMap;
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The files that the page fetches, by name.
pub type Packs = BTreeMap<String, String>;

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
    let path = PathBuf::from(env::var("OUT_DIR")?).join(name);
    fs::create_dir_all(path.parent().ok_or("a file has a folder")?)?;
    Ok(fs::write(path, text)?)
}

/// A pack is text, so that any host compresses it: one section a line, then the line `end`.
pub fn pack(sections: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    sections.into_iter().map(|section| section.as_ref().to_owned() + "\n").collect::<String>()
        + "end\n"
}

pub fn write_packs(packs: &Packs) -> Result<()> {
    // The folder's name changes with its content, so that a host may cache it for ever.
    let mut hasher = DefaultHasher::new();
    packs.hash(&mut hasher);
    println!("cargo::rustc-env=WORDS_FOLDER=words-{:016x}", hasher.finish());
    // There is none in a first build.
    let _ = fs::remove_dir_all(PathBuf::from(env::var("OUT_DIR")?).join("words"));
    packs.iter().try_for_each(|(name, text)| write(&format!("words/{name}.txt"), text))
}

pub fn read(path: &str) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?)
}

/// The names of the folders in this one that hold a certain file, in order.
pub fn folders_with(folder: &str, file: &str) -> Result<Vec<String>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        names.extend(
            entry.path().join(file).exists().then(|| entry.file_name().display().to_string()),
        );
    }
    names.sort();
    Ok(names)
}
