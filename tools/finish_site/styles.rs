//! Lets a new file in `style/games` be a game's style sheet, with no list to keep in step.

use std::fs;
use std::path::Path;

use crate::files::{Files, Result, read_folder};

/// Joins the sheets, in the order of their names, into the one that `index.html` links.
pub fn join_games() -> Result<()> {
    let sheets = read_folder(Path::new("style/games"))?.into_iter();
    let by_stem: Files = sheets
        .filter_map(|(name, sheet)| Some((name.strip_suffix(".css")?.into(), sheet)))
        .collect();
    fs::create_dir_all("target/style")?;
    Ok(fs::write("target/style/games.css", by_stem.into_values().collect::<Vec<_>>().join(&b'\n'))?)
}
