//! What is fixed before play.

use super::Allowance;
use crate::games::Millis;
use crate::words::{Category, Difficulty, Word};

/// A word to guess, and what is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The answer.
    pub word: Word,
    /// Sets what the word is worth.
    pub difficulty: Difficulty,
    /// The topic that the player is told, if any.
    pub category: Option<Category>,
    /// A clue that came with the word. The answers' own clues are looked up when needed.
    pub clue: Option<String>,
}

impl From<Word> for Puzzle {
    fn from(word: Word) -> Self {
        Self { word, difficulty: Difficulty::Normal, category: None, clue: None }
    }
}

/// The words of a game and the terms on which they are played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// Never empty.
    puzzles: Vec<Puzzle>,
    /// How many bad guesses lose a word.
    pub allowance: Allowance,
    /// Whether the first word lost ends the game.
    pub sudden_death: bool,
    /// Whether the word may be changed, by [`Move::Dodge`](super::Move::Dodge).
    pub is_evil: bool,
    /// The time allowed for each word, if there is a clock.
    pub time_limit: Option<Millis>,
}

impl Deal {
    /// These puzzles in this order, on the usual terms, if there are any.
    pub(crate) fn new(puzzles: Vec<Puzzle>) -> Option<Self> {
        (!puzzles.is_empty()).then(|| Self::on_usual_terms(puzzles))
    }

    /// One word on the usual terms.
    pub fn of_word(word: impl Into<Puzzle>) -> Self {
        Self::on_usual_terms(vec![word.into()])
    }

    fn on_usual_terms(puzzles: Vec<Puzzle>) -> Self {
        Self {
            puzzles,
            allowance: Allowance::default(),
            sudden_death: false,
            is_evil: false,
            time_limit: None,
        }
    }

    /// The same words, with another number of bad guesses.
    #[must_use]
    pub fn with_allowance(self, allowance: Allowance) -> Self {
        Self { allowance, ..self }
    }

    /// The puzzles, in the order of play.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The words, in the order of play.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &Word> {
        self.puzzles.iter().map(|puzzle| &puzzle.word)
    }
}
