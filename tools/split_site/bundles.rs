//! Gathers pieces into the files that the browser fetches.
//!
//! The splitter makes a *piece* for each set of groups that share some code: about two hundred, most
//! of them tiny. A group called `game_<id>` holds a game's first move. Those groups' pieces go into
//! a *bundle* for each set of games, so that a game fetches nothing that it does not need, and
//! little twice. Any other group takes those bundles that it needs most of, has a bundle of its
//! own for the rest, and brings the later styles. A game brings its scene's sheet too. A group called
//! `<other>_<name>` takes all that the other group does.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::code::Code;
use crate::files::{Files, LATER_STYLES, Result};

const GAME_PREFIX: &str = "game_";
/// The other groups that draw with the games' pieces.
const WITH_EVERY_SCENE: [&str; 5] = ["modes", "extras", "levels", "twists", "letters"];
/// The groups that come before a first move too: on the way, in another language, with pictures, or in a maze.
const BEFORE_PLAY: [&str; 4] = ["home", "languages", "pictures", "levels"];
/// Such a group comes with a game, and so takes any bundle from which it needs this many bytes.
const WORTH_SHARING: usize = 4_000;
/// What games share of fewer bytes than this goes into each one's own bundle, where it compresses better.
const WORTH_A_FILE: usize = 28_000;

pub struct Bundles {
    /// The numbers of the parts in each file.
    files: BTreeMap<String, Vec<usize>>,
    /// Each group's name, and the files that it loads.
    by_group: BTreeMap<String, Vec<String>>,
}

/// The pieces that are made into one module.
pub type Part<'a> = Vec<&'a String>;

impl Bundles {
    /// `sheets` are the style sheets among the code.
    pub fn on_demand<'a>(code: &'a Code, sheets: &[String]) -> Result<(Self, Vec<Part<'a>>)> {
        let mut shared = pieces_by_games(code);
        let (mut files, mut by_group) = (shared.clone(), BTreeMap::<String, Vec<String>>::new());
        for (group, needed) in &code.groups {
            let is_before_play = BEFORE_PLAY.contains(&group.as_str());
            let is_worth_taking = |pieces: &[&String]| {
                let bytes = |is_needed| {
                    let share = pieces.iter().filter(|&&name| needed.contains(name) == is_needed);
                    share.map(|&name| code.weight(name)).sum::<usize>()
                };
                bytes(true) > if is_before_play { WORTH_SHARING } else { bytes(false) }
            };
            let parent = group.split_once('_').and_then(|(parent, _)| by_group.get(parent));
            let worthy = shared.iter().filter(|(_, pieces)| is_worth_taking(pieces));
            let mut loaded: Vec<String> =
                parent.cloned().unwrap_or_else(|| worthy.map(|(file, _)| file.clone()).collect());
            let taken: Vec<_> =
                loaded.iter().filter_map(|file| files.get(file)).flatten().collect();
            let rest: Vec<_> = needed.iter().filter(|name| !taken.contains(&name)).collect();
            if !rest.is_empty() {
                let file = format!("{group}.wasm");
                if files.insert(file.clone(), rest.clone()).is_some() {
                    return Err(format!("the group `{group}` has the name of a game").into());
                }
                shared.extend(is_before_play.then(|| (file.clone(), rest)));
                loaded.push(file);
            }
            if parent.is_none() {
                loaded.extend(sheets_of(group, code, sheets));
            }
            by_group.insert(group.clone(), loaded);
        }

        // A file that a first move needs is one part. The others share theirs, so that none is
        // shrunk twice.
        let mut parts: BTreeMap<Vec<&String>, Part> = BTreeMap::new();
        let later = || files.iter().filter(|(file, _)| !shared.contains_key(*file));
        for &piece in later().flat_map(|(_, pieces)| pieces).collect::<BTreeSet<_>>() {
            let holders = later().filter(|(_, pieces)| pieces.contains(&piece));
            parts.entry(holders.map(|(file, _)| file).collect()).or_default().push(piece);
        }
        parts.extend(shared.iter().map(|(file, pieces)| (vec![file], pieces.clone())));
        let mut numbers: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (number, holders) in parts.keys().enumerate() {
            for &file in holders {
                numbers.entry(file.clone()).or_default().push(number);
            }
        }
        Ok((Self { files: numbers, by_group }, parts.into_values().collect()))
    }

    /// One bundle for every group, which holds no part twice.
    pub fn whole(code: &Code, parts: &[Part]) -> Self {
        let file = String::from("parts.wasm");
        Self {
            by_group: code.groups.keys().map(|group| (group.clone(), vec![file.clone()])).collect(),
            files: BTreeMap::from([(file, (0..parts.len()).collect())]),
        }
    }

    /// Each file is an empty module whose custom sections, all called `part`, each hold a number
    /// and that part's module. Being WebAssembly itself, it is compressed by any host that
    /// compresses that.
    pub fn write(&self, modules: &[Vec<u8>]) -> Result<Files> {
        let bundle = |(file, parts): (&String, &Vec<usize>)| {
            let mut bundle = wasm_encoder::Module::new();
            for &number in parts {
                let data = [&u16::try_from(number)?.to_be_bytes()[..], &modules[number]].concat();
                bundle.section(&wasm_encoder::CustomSection {
                    name: "part".into(),
                    data: data.into(),
                });
            }
            Ok((file.clone(), bundle.finish()))
        };
        self.files.iter().map(bundle).collect()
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
        let bytes: usize = pieces.iter().map(|&name| code.weight(name)).sum();
        let sharers = if bytes < WORTH_A_FILE { 1 } else { games.len() };
        for games in games.chunks(sharers) {
            bundles.entry(format!("{}.wasm", games.join("-"))).or_default().extend(&pieces);
        }
    }
    bundles
}

fn sheets_of(group: &str, code: &Code, sheets: &[String]) -> Vec<String> {
    let games =
        code.groups.keys().filter(|&game| game == group || WITH_EVERY_SCENE.contains(&group));
    let scenes = games.filter_map(|game| Some(format!("{}.css", game.strip_prefix(GAME_PREFIX)?)));
    let is_later = !group.starts_with(GAME_PREFIX) && !BEFORE_PLAY.contains(&group);
    scenes.filter(|it| sheets.contains(it)).chain(is_later.then(|| LATER_STYLES.into())).collect()
}
