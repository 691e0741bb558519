//! Finishes the site that Trunk wrote. It is Rust rather than shell so that Trunk can run it on
//! Windows too.
//!
//! | Arguments | Does |
//! |---|---|
//! | none | As Trunk's hook: adds the word packs and, to a release, all that it needs to be hosted |
//! | `worker SITE` | Writes the service worker again, after the site has changed |
//! | `one-file SITE FILE` | Writes a release whose code is whole as a single page |

#[path = "../files.rs"]
mod files;
mod one_file;
mod page;
mod worker;

use std::path::Path;
use std::{env, fs};

use files::{Result, read_folder, write_folder};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => stage(Path::new(&env::var_os("TRUNK_STAGING_DIR").ok_or("run this through Trunk")?)),
        ["worker", site] => worker::write(Path::new(site)),
        ["one-file", site, file] => Ok(fs::write(file, one_file::page(Path::new(site))?)?),
        _ => Err("usage: finish-site [worker SITE | one-file SITE FILE]".into()),
    }
}

fn stage(site: &Path) -> Result<()> {
    let packs = read_folder(Path::new(concat!(env!("OUT_DIR"), "/words")))?;
    write_folder(&packs, &site.join(recess::words::FOLDER))?;
    // SCOWL's licence asks for its notice to travel with the words.
    fs::copy("data/SCOWL-LICENSE.txt", site.join("licence-of-words.txt"))?;

    // A page from `trunk serve` reloads itself by an inline script, and must never be kept offline.
    let html = fs::read_to_string(site.join("index.html"))?;
    if env::var("TRUNK_PROFILE").as_deref() != Ok("release") || html.contains("__TRUNK_ADDRESS__") {
        return Ok(());
    }
    write_folder(&read_folder(Path::new("site/static"))?, site)?;
    fs::write(site.join("index.html"), page::finish(&html, site)?)?;
    worker::write(site)
}
