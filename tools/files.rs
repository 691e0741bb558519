//! What the tools that rework the built site share.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::{Command, Stdio};

pub type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Each file's content, by its path from some folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The styles that neither home nor a game's first move needs. They lie with the code, and a site
/// that is cut into parts fetches them with the parts.
pub const LATER_STYLES: &str = "later.css";

/// Any other sheet among the code is named for the game whose scene it styles.
pub fn is_sheet(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension == "css")
}

pub fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Every file in a folder and below it.
pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if entry.file_type()?.is_dir() {
            files.extend(
                read_folder(&entry.path())?
                    .into_iter()
                    .map(|file| (format!("{name}/{}", file.0), file.1)),
            );
        } else {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

pub fn write_folder(files: &Files, folder: &Path) -> Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Writes the code to a folder named by its content, since its files fit only each other.
pub fn write_code(files: &Files, site: &Path) -> Result<String> {
    let folder = format!("app-{}", fingerprint(files));
    write_folder(files, &site.join(&folder))?;
    Ok(folder)
}

/// The name of the folder that [`write_code`] wrote.
pub fn code_folder(site: &Files) -> Result<&str> {
    let mut folders = site.keys().filter_map(|name| Some(name.split_once('/')?.0));
    Ok(folders.find(|folder| folder.starts_with("app-")).ok_or("the site has no code")?)
}

/// A module through esbuild, or as it is without that. Trunk's minifier cannot parse modules.
pub fn minified(script: &str) -> Result<String> {
    let mut command = Command::new("esbuild");
    command.args(["--minify", "--format=esm", "--target=es2022", "--log-level=error"]);
    let mut esbuild = match command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(script.into()),
        started => started?,
    };
    esbuild.stdin.take().ok_or("esbuild takes no input")?.write_all(script.as_bytes())?;
    let output = esbuild.wait_with_output()?;
    if !output.status.success() {
        return Err("esbuild failed".into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
