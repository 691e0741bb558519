//! Swaps a release site's one WebAssembly file for one cut into parts that load on demand (see
//! `src/ui/on_demand.rs`). `scripts/build` runs it.

mod bundles;
mod code;
#[path = "../files.rs"]
mod files;

use std::path::PathBuf;
use std::{env, fs};

use files::{LATER_STYLES, Result, code_folder, read_folder, write_code};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [binary, site] = &arguments[..] else { return Err("usage: split-site BINARY SITE".into()) };

    let before = read_folder(site)?;
    let whole = code_folder(&before)?;
    let mut files = code::cut(binary)?;
    for name in ["start.js", LATER_STYLES] {
        files.insert(name.into(), fs::read(site.join(whole).join(name))?);
    }
    fs::remove_dir_all(site.join(whole))?;
    let folder = write_code(&files, site)?;

    let html = fs::read_to_string(site.join("index.html"))?.replace(whole, &folder);
    let html =
        html.replacen(&format!("<link rel=stylesheet href=./{folder}/{LATER_STYLES}>"), "", 1);
    let preload = format!("<link rel=modulepreload href=./{folder}/parts.js><link rel=preload");
    Ok(fs::write(site.join("index.html"), html.replacen("<link rel=preload", &preload, 1))?)
}
