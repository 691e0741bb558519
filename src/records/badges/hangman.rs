use super::Measure::{Best, Games, Total};
use super::Prize::Picture;
use super::{Badge, Played};
use crate::games::hangman::Round;
use crate::games::hangman::modes::{CLASSIC, DAILY, DUEL, EVIL, REVERSE, STREAK};
use crate::records::PrizePicture::{Cat, Dragon, Sandcastle};
use crate::words::Difficulty;

pub const BADGES: &[Badge] = &[
    badge!("first-word", 1, Total(words)),
    badge!("three-words", 3, Total(words), Some(Picture(Cat))),
    badge!("flawless", 1, Games(|it| is_word_won(it) && it.result.score >= points(it, 0))),
    badge!("close-call", 1, Games(|it| is_word_won(it) && it.result.score <= points(it, 6))),
    badge!("hard-words", 5, Games(|it| is_word_won(it) && it.difficulty() == Difficulty::Hard)),
    badge!("streak-five", 5, Best(streak), Some(Picture(Sandcastle))),
    badge!("streak-fifteen", 15, Best(streak)),
    badge!(
        "outwitted",
        1,
        Games(|it| it.is_won() && it.is_fair_in(&[&EVIL])),
        Some(Picture(Dragon))
    ),
    badge!("stumped", 1, Games(|it| it.is_won() && it.is_fair_in(&[&REVERSE]))),
    badge!("duellist", 1, Games(|it| *it.board.mode == DUEL)),
];

/// The words that the player guessed.
fn words(played: &Played) -> u32 {
    let is_guessed = played.is_won() && *played.board.mode != REVERSE;
    played.numbers("# of # words").map_or(is_guessed.into(), |[won, _]| won)
}

fn streak(played: &Played) -> u32 {
    if played.is_fair_in(&[&STREAK]) { words(played) } else { 0 }
}

fn is_word_won(played: &Played) -> bool {
    played.is_won() && played.is_fair_in(&[&CLASSIC, &EVIL, &DAILY])
}

/// What its word would have scored after so many bad guesses.
fn points(played: &Played, bad_guesses: u8) -> u32 {
    Round::points(played.difficulty(), bad_guesses)
}
