//! Finishes the site that Trunk wrote: swaps its one WebAssembly file for one cut into parts that
//! load on demand (see `src/ui/on_demand.rs`), and joins its style sheets. `scripts/build` runs it.

mod code;
mod page;

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [binary, site] = &arguments[..] else { return Err("usage: split-site BINARY SITE".into()) };

    // The parts fit only each other, so two versions must never share a folder.
    let files = code::cut(binary)?;
    let folder = format!("app-{}", fingerprint(&files));
    fs::create_dir(site.join(&folder))?;
    for (name, bytes) in files {
        fs::write(site.join(&folder).join(name), bytes)?;
    }

    let html = fs::read_to_string(site.join("index.html"))?;
    let html = page::join_styles(&page::replace_code(&html, site, &folder)?, site)?;
    Ok(fs::write(site.join("index.html"), html)?)
}

fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
