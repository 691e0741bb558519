//! Trunk's `post_build` hook: puts the packs that `build.rs` made into the site.
//!
//! It is Rust rather than shell so that `trunk serve` works on Windows too.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("run this through Trunk")?);
    let folder = site.join(recess::words::FOLDER);
    fs::create_dir_all(&folder)?;
    for pack in fs::read_dir(concat!(env!("OUT_DIR"), "/words"))? {
        let pack = pack?;
        fs::copy(pack.path(), folder.join(pack.file_name()))?;
    }
    // SCOWL's licence asks for its notice to travel with the words.
    fs::copy("data/SCOWL-LICENSE.txt", site.join("words-licence.txt"))?;
    Ok(())
}
