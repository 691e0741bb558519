use super::Measure::{Best, Games, Total};
use super::{Badge, Played};
use crate::games::scramble::modes::{CLASSIC, HUNT, RELAXED};
use crate::words::Difficulty;

pub const BADGES: &[Badge] = &[
    badge!("unscrambled", 1, Total(words)),
    badge!("quick", 8, Best(|it| if it.is_fair_in(&[&CLASSIC]) { words(it) } else { 0 })),
    badge!("perfect-ten", 1, Games(|it| it.is_won() && it.is_fair_in(&[&RELAXED]))),
    badge!("hundred-words", 100, Total(words)),
    badge!("tough-tiles", 5, Best(hard_words)),
    badge!(
        "hunter",
        3,
        Best(|it| hunt(it).filter(|_| it.is_fair_in(&[&HUNT])).map_or(0, |[round, _]| round))
    ),
];

/// The words solved, or found in a hunt.
fn words(played: &Played) -> u32 {
    let solved = played.numbers("# of # words").map(|[solved, _]| solved);
    solved.or(hunt(played).map(|[_, found]| found)).unwrap_or_else(|| played.squares(&['🟩', '🟨']))
}

fn hard_words(played: &Played) -> u32 {
    let is_hard = played.difficulty() == Difficulty::Hard;
    if is_hard && played.is_fair_in(&[&CLASSIC, &RELAXED]) { words(played) } else { 0 }
}

/// The round reached, and the words found.
fn hunt(played: &Played) -> Option<[u32; 2]> {
    played.numbers("Round # · # found")
}
