//! Badges. None is stored: each follows from the history, so past results count and an export
//! carries them.

/// A badge with its picture: `badge!("snack", 10, Best(length))`.
macro_rules! badge {
    ($id:literal, $goal:literal, $measure:expr) => {
        badge!($id, $goal, $measure, None)
    };
    ($id:literal, $goal:literal, $measure:expr, $prize:expr) => {
        super::Badge {
            id: $id,
            art: include_str!(concat!("../../../art/badges/", $id, ".svg")),
            goal: $goal,
            measure: $measure,
            prize: $prize,
        }
    };
}

mod general;
mod hangman;
mod measure;
mod played;
mod scramble;
mod snake;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use self::measure::Measure;
use self::played::Played;
use super::{Day, GameSetup, Ground, History, Modes, PrizePicture, Skin};
use crate::games::{self, GameSpec};

/// The badges of each game, and then those of no one game.
static SETS: [(Option<&GameSpec>, &[Badge]); 4] = [
    (Some(&games::hangman::modes::GAME), hangman::BADGES),
    (Some(&games::snake::modes::GAME), snake::BADGES),
    (Some(&games::scramble::modes::GAME), scramble::BADGES),
    (None, general::BADGES),
];

pub struct Badge {
    pub id: &'static str,
    /// Its picture, as SVG.
    pub art: &'static str,
    /// How far its measure must go.
    pub goal: u32,
    measure: Measure,
    pub prize: Option<Prize>,
}

/// A look that a badge unlocks. None changes the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Skin(Skin),
    Ground(Ground),
    Picture(PrizePicture),
}

/// How a badge stands.
#[derive(Clone)]
pub struct Achievement {
    pub badge: &'static Badge,
    pub game: Option<&'static GameSpec>,
    /// Up to the badge's goal.
    pub progress: u32,
    /// The id and the day of the result that earned it.
    pub earned: Option<(String, Day)>,
}

/// Every badge, by the results of these modes. What the autopilot began earns nothing.
pub fn achievements(history: &History, modes: Modes) -> Vec<Achievement> {
    let mut boards = BTreeMap::new();
    for result in &history.0 {
        boards.entry(&result.board).or_insert_with(|| GameSetup::from_path(&result.board, modes));
    }
    let played: Vec<Played> = history
        .0
        .iter()
        .filter_map(|result| Some(Played { result, board: boards[&result.board].as_ref()? }))
        .filter(|played| !played.board.mode.is_watched())
        .collect();

    let mut achievements = Vec::new();
    for (game, badges) in SETS {
        let is_own = |played: &&Played| game.is_none_or(|game| played.board.mode.game == game);
        let own: Vec<&Played> = played.iter().filter(is_own).collect();
        achievements.extend(badges.iter().map(|badge| {
            let (progress, clincher) = badge.measure.towards(badge.goal, &own);
            let earned = clincher.map(|result| (result.id.clone(), result.day));
            Achievement { badge, game, progress, earned }
        }));
    }
    achievements
}
