//! Trunk's `post_build` hook: puts the packs that `build.rs` made into the site.
//!
//! It is Rust rather than shell so that `trunk serve` works on Windows too.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use recess::words::{Answers, Clues, Lexicon, Pack};

const PACKS: [(&str, &str); 3] = [
    (Answers::PATH, include_str!(concat!(env!("OUT_DIR"), "/answers.txt"))),
    (Lexicon::PATH, include_str!(concat!(env!("OUT_DIR"), "/dictionary.txt"))),
    (Clues::PATH, include_str!(concat!(env!("OUT_DIR"), "/clues.txt"))),
];

fn main() -> Result<(), Box<dyn Error>> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("run this through Trunk")?);
    fs::create_dir_all(site.join("words"))?;
    for (path, text) in PACKS {
        fs::write(site.join(path), text)?;
    }
    // SCOWL's licence asks for its notice to travel with the words.
    fs::copy("data/SCOWL-LICENSE.txt", site.join("words/LICENSE.txt"))?;
    Ok(())
}
