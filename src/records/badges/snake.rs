use super::Measure::{Best, Different, Games};
use super::{Badge, Played, Prize};
use crate::choice::Choice;
use crate::games::ModeSpec;
use crate::games::snake::modes::{ARCADE, CLASSIC, LEVEL, RIVAL, TWISTS, VERSUS, WRAP};
use crate::games::snake::rival::Strength;
use crate::records::{Ground, Mark, Skin};

/// The modes in which a snake grows only by eating, until the board is full.
const GROWING: &[&ModeSpec] = &[&ARCADE, &WRAP];

pub const BADGES: &[Badge] = &[
    badge!("snack", 10, Best(length)),
    badge!("feast", 25, Best(|it| length_in(it, GROWING)), Some(Prize::Skin(Skin::Tiger))),
    badge!("giant", 60, Best(|it| length_in(it, GROWING)), Some(Prize::Skin(Skin::Coral))),
    badge!(
        "full-board",
        1,
        Games(|it| it.is_won() && is_feat_in(it, GROWING)),
        Some(Prize::Skin(Skin::Golden))
    ),
    badge!(
        "marathon",
        500,
        Best(|it| if it.is_fair_in(&[&CLASSIC]) { it.result.score } else { 0 })
    ),
    badge!(
        "globetrotter",
        20,
        Best(|it| length_in(it, &[&WRAP])),
        Some(Prize::Ground(Ground::Space))
    ),
    badge!("explorer", 3, Different(level_cleared), Some(Prize::Ground(Ground::Beach))),
    badge!("home-time", 24, Different(level_cleared)),
    badge!("rival", 1, Games(|it| rival_beaten(it).is_some())),
    badge!("champion", 1, Games(|it| rival_beaten(it) == Some(Strength::Hard))),
];

/// A daily keeps only a square for every two apples.
fn length(played: &Played) -> u32 {
    played.numbers("Length #").map_or_else(|| 3 + 2 * played.squares(&['🍎']), |[length]| length)
}

fn length_in(played: &Played, modes: &[&ModeSpec]) -> u32 {
    if is_feat_in(played, modes) { length(played) } else { 0 }
}

/// Some twists make it no feat to grow long.
fn is_feat_in(played: &Played, modes: &[&ModeSpec]) -> bool {
    played.is_fair_in(modes) && played.board.option(&TWISTS).is_none()
}

/// A maze that came in a link need not be ours.
fn level_cleared(played: &Played) -> Option<String> {
    let is_cleared = played.is_won() && !played.result.marks.contains(&Mark::Challenge);
    played.board.option(&LEVEL).filter(|_| is_cleared).map(String::from)
}

fn rival_beaten(played: &Played) -> Option<Strength> {
    let is_beaten = played.is_won() && played.is_fair_in(&[&VERSUS]);
    Strength::from_id(played.board.option(&RIVAL).filter(|_| is_beaten)?)
}
