use crate::games::options::DIFFICULTY;
use crate::games::{ModeSpec, Outcome};
use crate::records::{Finished, GameSetup, numbers_in};
use crate::words::Difficulty;

/// A result, with the board that it was played on.
pub struct Played<'a> {
    pub result: &'a Finished,
    pub board: &'a GameSetup,
}

impl Played<'_> {
    pub fn is_won(&self) -> bool {
        self.result.outcome == Outcome::Won
    }

    /// Whether it can be a feat in one of these modes. A known deal cannot; an easier pace can.
    pub fn is_fair_in(&self, modes: &[&ModeSpec]) -> bool {
        self.result.is_fair() && modes.contains(&self.board.mode)
    }

    pub fn difficulty(&self) -> Difficulty {
        self.board.choice(&DIFFICULTY)
    }

    /// The [numbers](numbers_in) in its detail, even if it was given up.
    pub fn numbers<const N: usize>(&self, shape: &str) -> Option<[u32; N]> {
        numbers_in(self.result.given_up().unwrap_or(&self.result.detail), shape)
    }

    /// How many of a daily's squares are among these.
    pub fn squares(&self, wanted: &[char]) -> u32 {
        self.result.detail.chars().map(|square| u32::from(wanted.contains(&square))).sum()
    }
}
