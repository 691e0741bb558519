//! Gathers pieces into the files that the browser fetches.
//!
//! The splitter makes a *piece* for each set of groups that share some code: about a hundred, most
//! of them tiny. Each goes into exactly one *bundle*, chosen so that a game fetches nothing that it
//! does not need, and no group needs many.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::files::{Files, Result};

const GAMES: [&str; 3] = ["hangman", "scramble", "snake"];

/// Each group's name, and the names of the pieces that it needs.
pub type Groups = BTreeMap<String, Vec<String>>;

/// Gives the bundles, and the script that loads them.
pub fn gather(groups: &Groups, code: impl Fn(&str) -> Result<Vec<u8>>) -> Result<(Files, String)> {
    // A bundle is an empty module with a custom section for each piece. Being WebAssembly itself,
    // it is compressed by any host that compresses that.
    let mut bundles: BTreeMap<String, wasm_encoder::Module> = BTreeMap::new();
    for piece in groups.values().flatten().collect::<BTreeSet<_>>() {
        let section =
            wasm_encoder::CustomSection { name: "piece".into(), data: code(piece)?.into() };
        bundles.entry(bundle_of(piece, groups)).or_default().section(&section);
    }

    let (mut table, mut exports) = (String::new(), String::new());
    for (group, pieces) in groups {
        let needed: BTreeSet<String> =
            pieces.iter().map(|piece| bundle_of(piece, groups)).collect();
        write!(table, "{group}:{:?},", Vec::from_iter(needed))?;
        writeln!(exports, "export const __wasm_split_load_{group} = loader({group:?});")?;
    }
    let script =
        include_str!("../../site/parts.js").replacen("BUNDLE_TABLE", &format!("{{{table}}}"), 1);
    let files = bundles.into_iter().map(|(name, module)| (format!("{name}.wasm"), module.finish()));
    Ok((files.collect(), script + &exports))
}

/// Named for the games that need the piece or, if none does, for its one group or for being shared.
fn bundle_of(piece: &String, groups: &Groups) -> String {
    let users: Vec<&str> =
        groups.iter().filter(|group| group.1.contains(piece)).map(|group| &**group.0).collect();
    let games: Vec<&str> = users.iter().copied().filter(|user| GAMES.contains(user)).collect();
    match (&games[..], &users[..]) {
        ([], [user]) => (*user).into(),
        ([], _) => "shared".into(),
        _ => games.join("-"),
    }
}
