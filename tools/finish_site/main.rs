//! Finishes the site that Trunk wrote. It is Rust rather than shell so that Trunk can run it on
//! Windows too.
//!
//! | Arguments | Does |
//! |---|---|
//! | `styles` | As Trunk's first hook: joins the games' style sheets |
//! | none | As Trunk's last hook: adds the page's text, the word packs, the licences and, to a release, all that it needs to be hosted |
//! | `worker SITE` | Writes the service worker and the template of a package again, after the site has changed |
//! | `one-file SITE FILE [TAG…]` | Writes a release whose code is whole as a single page, with English and those languages |

#[path = "../files.rs"]
mod files;
mod languages;
mod licences;
mod messages;
mod one_file;
mod page;
mod styles;
mod worker;

use std::path::Path;
use std::{env, fs};

use files::{Result, read_folder, write_folder};
use messages::Messages;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => stage(Path::new(&env::var_os("TRUNK_STAGING_DIR").ok_or("run this through Trunk")?)),
        ["styles"] => styles::join_games(),
        ["worker", site] => list_files(Path::new(site)),
        ["one-file", site, file, ref languages @ ..] => {
            Ok(fs::write(file, one_file::page(Path::new(site), languages)?)?)
        }
        _ => Err("usage: finish-site [styles | worker SITE | one-file SITE FILE [TAG…]]".into()),
    }
}

fn stage(site: &Path) -> Result<()> {
    let packs = read_folder(Path::new(concat!(env!("OUT_DIR"), "/words")))?;
    write_folder(&packs, &site.join(recess::words::FOLDER))?;
    // SCOWL's licence asks for its notice to travel with the words.
    fs::copy("data/SCOWL-LICENSE.txt", site.join("licence-of-words.txt"))?;

    let messages = Messages::read("en")?;
    fs::write(site.join(licences::FILE), licences::notices(&messages)?)?;
    let (page, manifest) = (site.join("index.html"), site.join("manifest.json"));
    let html = messages.fill_html(&fs::read_to_string(&page)?)?;

    // A page from `trunk serve` reloads itself by an inline script, and must never be kept offline.
    if env::var("TRUNK_PROFILE").as_deref() != Ok("release") || html.contains("__TRUNK_ADDRESS__") {
        return Ok(fs::write(page, html)?);
    }
    write_folder(&read_folder(Path::new("site/static"))?, site)?;
    fs::write(&manifest, messages.fill_json(&fs::read_to_string(&manifest)?)?)?;
    fs::write(page, page::finish(&html, site)?)?;
    list_files(site)
}

/// Writes the two files that name all the others.
fn list_files(site: &Path) -> Result<()> {
    one_file::write_template(site)?;
    worker::write(site)
}
