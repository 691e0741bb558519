//! Swaps the code of a release site for the same code cut into parts that load on demand (see
//! `src/ui/components/on_demand.rs`). `scripts/build` runs it.
//!
//! `SITE` gets a file for each bundle. `WHOLE`, a copy of it, gets all the parts in one file.

mod bundles;
mod code;
#[path = "../files.rs"]
mod files;
mod interface;
mod merge;
mod order;

use std::path::{Path, PathBuf};
use std::{env, fs};

use bundles::Bundles;
use code::Finished;
use files::{Result, code_folder, is_sheet, minified, read_folder, write_code};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let ([binary, site] | [binary, site, _]) = &arguments[..] else {
        return Err("usage: split-site BINARY SITE [WHOLE]".into());
    };
    let code = code::cut(binary)?;
    let sheets = sheets(&site.join(code_folder(&read_folder(site)?)?))?;
    let (bundles, parts) = Bundles::on_demand(&code, &sheets)?;
    let finished = code.finish(&parts)?;
    swap(site, &finished, &bundles)?;
    arguments.get(2).map_or(Ok(()), |whole| swap(whole, &finished, &Bundles::whole(&code, &parts)))
}

fn swap(site: &Path, code: &Finished, bundles: &Bundles) -> Result<()> {
    let before = read_folder(site)?;
    let old = code_folder(&before)?;
    let mut html = fs::read_to_string(site.join("index.html"))?;
    for sheet in sheets(&site.join(old))?.iter().filter(|sheet| bundles.loads(sheet)) {
        html = html.replacen(&format!("<link rel=stylesheet href=./{old}/{sheet}>"), "", 1);
    }
    let preload = format!("<link rel=modulepreload href=./{old}/parts.js><link rel=preload");
    let html = html.replacen("<link rel=preload", &preload, 1);

    let loader = minified(&bundles.loader()?)?;
    let mut files = bundles.write(&code.parts)?;
    files.insert("parts.js".into(), loader.into());
    files.insert("recess.js".into(), minified(&code.glue)?.into());
    files.insert("recess_bg.wasm".into(), code.core.clone());
    let is_kept = |name: &str| is_sheet(name) || ["start.js", "moved.js"].contains(&name);
    files.extend(read_folder(&site.join(old))?.into_iter().filter(|(name, _)| is_kept(name)));
    fs::remove_dir_all(site.join(old))?;
    let new = write_code(&files, site)?;
    Ok(fs::write(site.join("index.html"), html.replace(old, &new))?)
}

fn sheets(code: &Path) -> Result<Vec<String>> {
    Ok(read_folder(code)?.into_keys().filter(|name| is_sheet(name)).collect())
}
