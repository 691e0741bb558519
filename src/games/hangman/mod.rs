//! Hangman: guess a word letter by letter before the bad guesses run out.

mod allowance;
mod dealer;
mod duel;
mod round;
mod rules;
pub mod solver;

pub use allowance::Allowance;
pub use dealer::{Mode, classic, daily, given, streak};
pub use duel::Duel;
pub use round::{Event, Puzzle, Refusal, Round};
pub use rules::{Deal, Hangman, Move};
