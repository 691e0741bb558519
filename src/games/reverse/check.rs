//! Compares the word that the player reveals with what they said about it.

use super::{Guessing, Reply};
use crate::games::hangman::Places;
use crate::words::{Letter, Tile, Word};

/// An answer that does not match the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The app's guess.
    pub letter: Letter,
    /// Where the player put it.
    pub marked: Places,
    /// Where the word has it.
    pub actual: Places,
}

/// Why a word cannot be the one that was played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Disagreement {
    /// It is a phrase, or has marks or another alphabet. Accents are no obstacle.
    #[error("Type one word, using the letters A to Z.")]
    NotPlainEnglish,
    /// It is too long or too short.
    #[error("That word has {typed} letters, but yours had {said}.")]
    Length {
        /// The length that was played.
        said: usize,
        /// The word's length.
        typed: usize,
    },
    /// These answers were wrong, the earliest first. There is at least one.
    #[error("That word doesn’t match your answers.")]
    Slips(Vec<Slip>),
}

impl<const IS_ENGLISH: bool> Guessing<IS_ENGLISH> {
    /// Whether this word agrees with every answer given.
    ///
    /// # Errors
    /// With the way in which it does not.
    pub fn check(&self, word: &Word) -> Result<(), Disagreement> {
        let is_own = |letter: Letter| letter.as_char().is_ascii() || word.language().is_some();
        let is_plain = |tile: &Tile| tile.letter().is_some_and(is_own);
        if !word.tiles().iter().all(is_plain) {
            return Err(Disagreement::NotPlainEnglish);
        }
        let spelling = Letter::spell(word.letters());
        let typed = word.tiles().len();
        let said = self.pattern().map_or(typed, |pattern| pattern.shown().len());
        if said != typed {
            return Err(Disagreement::Length { said, typed });
        }
        let slip = |&Reply { letter, places: marked }| {
            let actual = Places::of(letter, &spelling);
            (marked != actual).then_some(Slip { letter, marked, actual })
        };
        let slips: Vec<Slip> = self.replies().iter().filter_map(slip).collect();
        if slips.is_empty() { Ok(()) } else { Err(Disagreement::Slips(slips)) }
    }
}
