//! Swaps the code of a release site for the same code cut into parts that load on demand (see
//! `src/ui/components/on_demand.rs`). `scripts/build` runs it.
//!
//! `SITE` gets a file for each bundle. `WHOLE`, a copy of it, gets all the parts in one file.

mod bundles;
mod code;
#[path = "../files.rs"]
mod files;

use std::path::{Path, PathBuf};
use std::{env, fs};

use bundles::Bundles;
use code::Code;
use files::{LATER_STYLES, Result, code_folder, minified, read_folder, write_code};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let ([binary, site] | [binary, site, _]) = &arguments[..] else {
        return Err("usage: split-site BINARY SITE [WHOLE]".into());
    };
    let code = code::cut(binary)?;
    swap(site, &code, Bundles::on_demand(&code)?)?;
    arguments.get(2).map_or(Ok(()), |whole| swap(whole, &code, Bundles::whole(&code)))
}

fn swap(site: &Path, code: &Code, bundles: Bundles) -> Result<()> {
    let before = read_folder(site)?;
    let old = code_folder(&before)?;
    let mut html = fs::read_to_string(site.join("index.html"))?;
    if bundles.loads(LATER_STYLES) {
        html = html.replacen(&format!("<link rel=stylesheet href=./{old}/{LATER_STYLES}>"), "", 1);
    }
    let preload = format!("<link rel=modulepreload href=./{old}/parts.js><link rel=preload");
    let html = html.replacen("<link rel=preload", &preload, 1);

    let loader = minified(&bundles.loader()?)?;
    let mut files = bundles.files;
    files.insert("parts.js".into(), loader.into());
    files.insert("recess.js".into(), minified(&code.glue)?.into());
    files.insert("recess_bg.wasm".into(), code.core.clone());
    for name in ["start.js", "moved.js", LATER_STYLES] {
        files.insert(name.into(), fs::read(site.join(old).join(name))?);
    }
    fs::remove_dir_all(site.join(old))?;
    let new = write_code(&files, site)?;
    Ok(fs::write(site.join("index.html"), html.replace(old, &new))?)
}
