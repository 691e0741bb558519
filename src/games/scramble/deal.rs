//! What is fixed before play.

use crate::games::{Arrangement, Millis};
use crate::words::{Category, Word};

/// A scrambled word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The answer.
    pub word: Word,
    /// The other words that count.
    pub anagrams: Vec<Word>,
    /// How the tiles first lie.
    pub order: Arrangement,
    /// The topic that the player is told, if any.
    pub category: Option<Category>,
}

/// The words of a round and the terms on which they are played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// Never empty.
    puzzles: Vec<Puzzle>,
    /// The time allowed, if there is a clock.
    pub(crate) time_limit: Option<Millis>,
    /// Whether that time is for each word, rather than for the round.
    pub is_timed_by_word: bool,
    /// Whether each word is worth the same, as it is without a clock, however long it is.
    pub(crate) is_scored_by_word: bool,
    /// Decides which letters the hints reveal.
    pub(crate) seed: u32,
}

impl Deal {
    /// These puzzles in this order, if there are any.
    pub(crate) fn new(puzzles: Vec<Puzzle>, time_limit: Option<Millis>, seed: u32) -> Option<Self> {
        let (is_timed_by_word, is_scored_by_word) = (false, false);
        let deal = Self { puzzles, time_limit, is_timed_by_word, is_scored_by_word, seed };
        (!deal.puzzles.is_empty()).then_some(deal)
    }

    /// The puzzles, in the order of play.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }
}
