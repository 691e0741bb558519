//! Packs the ready-made lists in `data/lists/<shelf>/<number>-<id>.tsv`.
//!
//! A list is a line, with tabs between its shelf, its id, its title, and each word and sentence.

use std::fs;

use crate::output::{Result, pack, read_all};

pub fn pack_all() -> Result<String> {
    let mut lines = Vec::new();
    for entry in fs::read_dir("data/lists")? {
        let folder = entry?.path();
        let Some(shelf) = folder.file_name().filter(|_| folder.is_dir()) else { continue };
        for (path, text) in read_all(&folder.to_string_lossy(), "tsv")? {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let (_, id) = name.split_once('-').ok_or(format!("{name}.tsv has no number"))?;
            if let Some(row) = text.lines().skip(1).find(|row| row.matches('\t').count() != 1) {
                return Err(
                    format!("{name}.tsv: `{row}` needs a word, a tab and a sentence").into()
                );
            }
            let cells = text.lines().collect::<Vec<_>>().join("\t");
            lines.push((path.clone(), format!("{}\t{id}\t{cells}", shelf.display())));
        }
    }
    lines.sort();
    Ok(pack(lines.into_iter().map(|(_, line)| line)))
}
