//! Gathers pieces into the files that the browser fetches.
//!
//! The splitter makes a *piece* for each set of groups that share some code: about a hundred, most
//! of them tiny. A group called `game_<id>` holds a game's first move. Those groups' pieces go into
//! a *bundle* for each set of games, so that a game fetches nothing that it does not need, and
//! little twice. Any other group takes those bundles that it needs most of, has a bundle of its
//! own for the rest, and brings the later styles. A game brings its scene's sheet too.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::code::Code;
use crate::files::{Files, LATER_STYLES, Result};

const GAME_PREFIX: &str = "game_";
/// The groups that draw with the pieces of several games: for other modes, and for the ladder.
const WITH_EVERY_SCENE: [&str; 2] = ["modes", "extras"];
/// The groups that a first move needs too, in another language or with pictures.
const BEFORE_PLAY: [&str; 2] = ["languages", "pictures"];
/// Such a group comes with a game, and so takes any bundle from which it needs this many bytes.
const WORTH_SHARING: usize = 3_000;
/// What games share of fewer bytes than this goes into each one's own bundle, where it compresses better.
const WORTH_A_FILE: usize = 20_000;

pub struct Bundles {
    pub files: Files,
    /// Each group's name, and the files that it loads.
    by_group: BTreeMap<String, Vec<String>>,
}

impl Bundles {
    /// `sheets` are the style sheets among the code.
    pub fn on_demand(code: &Code, sheets: &[String]) -> Result<Self> {
        let mut shared = pieces_by_games(code);
        let mut files: Files =
            shared.iter().map(|(file, pieces)| (file.clone(), bundle(code, pieces))).collect();
        let mut by_group = BTreeMap::new();
        for (group, needed) in &code.groups {
            let is_before_play = BEFORE_PLAY.contains(&group.as_str());
            let is_worth_taking = |pieces: &[&String]| {
                let bytes = |is_needed| {
                    let share = pieces.iter().filter(|&&name| needed.contains(name) == is_needed);
                    share.map(|&name| code.pieces[name].len()).sum::<usize>()
                };
                bytes(true) > if is_before_play { WORTH_SHARING } else { bytes(false) }
            };
            let (mut loaded, mut rest) = (Vec::new(), Vec::from_iter(needed));
            for (file, pieces) in shared.iter().filter(|(_, pieces)| is_worth_taking(pieces)) {
                loaded.push(file.clone());
                rest.retain(|name| !pieces.contains(name));
            }
            if !rest.is_empty() {
                let file = format!("{group}.wasm");
                if files.insert(file.clone(), bundle(code, &rest)).is_some() {
                    return Err(format!("the group `{group}` has the name of a game").into());
                }
                shared.extend(is_before_play.then(|| (file.clone(), rest)));
                loaded.push(file);
            }
            let has_every_scene = WITH_EVERY_SCENE.contains(&group.as_str());
            let games = code.groups.keys().filter(|&game| game == group || has_every_scene);
            let scenes = games.filter_map(|game| game.strip_prefix(GAME_PREFIX));
            loaded.extend(scenes.map(|id| format!("{id}.css")).filter(|it| sheets.contains(it)));
            if !group.starts_with(GAME_PREFIX) && !is_before_play {
                loaded.push(LATER_STYLES.into());
            }
            by_group.insert(group.clone(), loaded);
        }
        Ok(Self { files, by_group })
    }

    /// One bundle for every group, which holds no piece twice.
    pub fn whole(code: &Code) -> Self {
        let file = String::from("parts.wasm");
        Self {
            by_group: code.groups.keys().map(|group| (group.clone(), vec![file.clone()])).collect(),
            files: Files::from([(file, bundle(code, &code.pieces.keys().collect::<Vec<_>>()))]),
        }
    }

    pub fn loads(&self, file: &str) -> bool {
        self.by_group.values().flatten().any(|loaded| loaded == file)
    }

    /// The script that loads these bundles.
    pub fn loader(&self) -> Result<String> {
        let table = serde_json::to_string(&self.by_group)?;
        let mut script = include_str!("../../site/parts.js").replacen("FILES_BY_GROUP", &table, 1);
        for group in self.by_group.keys() {
            writeln!(script, "export const __wasm_split_load_{group} = loader({group:?});")?;
        }
        Ok(script)
    }
}

/// The pieces that some game's first move needs, under a file name that joins those games' ids.
fn pieces_by_games(code: &Code) -> BTreeMap<String, Vec<&String>> {
    let mut by_games: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for piece in code.pieces.keys() {
        let groups = code.groups.iter().filter(|(_, needed)| needed.contains(piece));
        let games: Vec<_> = groups.filter_map(|(name, _)| name.strip_prefix(GAME_PREFIX)).collect();
        if !games.is_empty() {
            by_games.entry(games).or_default().push(piece);
        }
    }
    let mut bundles: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (games, pieces) in by_games {
        let bytes: usize = pieces.iter().map(|&name| code.pieces[name].len()).sum();
        let sharers = if bytes < WORTH_A_FILE { 1 } else { games.len() };
        for games in games.chunks(sharers) {
            bundles.entry(format!("{}.wasm", games.join("-"))).or_default().extend(&pieces);
        }
    }
    bundles
}

/// An empty module whose custom sections, all called `piece`, each hold a number and a piece.
/// Being WebAssembly itself, it is compressed by any host that compresses that.
fn bundle(code: &Code, names: &[&String]) -> Vec<u8> {
    let mut module = wasm_encoder::Module::new();
    for (number, (_, piece)) in (0u16..).zip(&code.pieces).filter(|(_, it)| names.contains(&it.0)) {
        let data = [&number.to_be_bytes()[..], piece].concat();
        module.section(&wasm_encoder::CustomSection { name: "piece".into(), data: data.into() });
    }
    module.finish()
}
