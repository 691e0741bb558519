//! Gathers pieces into the files that the browser fetches.
//!
//! The splitter makes a *piece* for each set of groups that share some code: about a hundred, most
//! of them tiny. The three games' pieces go into a *bundle* for each set of games, so that a game
//! fetches nothing that it does not need, and nothing twice. Any other group takes those bundles
//! that it needs most of, and has a bundle of its own for the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::files::{Files, Result};

const GAMES: [&str; 3] = ["hangman", "scramble", "snake"];

/// Each group's name, and the names of the pieces that it needs.
pub type Groups = BTreeMap<String, Vec<String>>;

/// Gives the bundles, and the script that loads them.
pub fn gather(groups: &Groups, code: impl Fn(&str) -> Result<Vec<u8>>) -> Result<(Files, String)> {
    let mut pieces = BTreeMap::new();
    let mut for_games: BTreeMap<String, Vec<&String>> = BTreeMap::new();
    for (number, name) in (0u16..).zip(groups.values().flatten().collect::<BTreeSet<_>>()) {
        pieces.insert(name, [&number.to_be_bytes()[..], &code(name)?].concat());
        let games: Vec<&str> =
            GAMES.into_iter().filter(|&game| groups[game].contains(name)).collect();
        if !games.is_empty() {
            for_games.entry(games.join("-")).or_default().push(name);
        }
    }
    let bundle = |name: &str, members: &[&String]| {
        (format!("{name}.wasm"), wrapped(members.iter().map(|name| &pieces[name])))
    };

    let mut files: Files = for_games.iter().map(|(name, members)| bundle(name, members)).collect();
    let (mut table, mut exports) = (String::new(), String::new());
    for (group, needed) in groups {
        let is_worth_taking = |members: &[&String]| {
            let bytes = |is_needed| {
                let share = members.iter().filter(|&&name| needed.contains(name) == is_needed);
                share.map(|name| pieces[name].len()).sum::<usize>()
            };
            bytes(true) > bytes(false)
        };
        let (mut names, taken): (Vec<_>, Vec<_>) =
            for_games.iter().filter(|(_, members)| is_worth_taking(members)).unzip();
        let rest: Vec<&String> = needed
            .iter()
            .filter(|name| !taken.iter().any(|bundle: &&Vec<_>| bundle.contains(name)))
            .collect();
        if !rest.is_empty() {
            files.extend([bundle(group, &rest)]);
            names.push(group);
        }
        write!(table, "{group}:{names:?},")?;
        writeln!(exports, "export const __wasm_split_load_{group} = loader({group:?});")?;
    }
    let script =
        include_str!("../../site/parts.js").replacen("BUNDLE_TABLE", &format!("{{{table}}}"), 1);
    Ok((files, script + &exports))
}

/// An empty module whose custom sections, all called `piece`, each hold a number and a piece.
/// Being WebAssembly itself, it is compressed by any host that compresses that.
fn wrapped<'a>(pieces: impl Iterator<Item = &'a Vec<u8>>) -> Vec<u8> {
    let mut module = wasm_encoder::Module::new();
    for piece in pieces {
        module.section(&wasm_encoder::CustomSection { name: "piece".into(), data: piece.into() });
    }
    module.finish()
}
