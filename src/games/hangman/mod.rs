//! Hangman: guess a word letter by letter before the bad guesses run out.

mod allowance;
pub mod coach;
mod dealer;
mod duel;
pub mod evil;
mod latin;
mod pattern;
mod round;
mod rules;
pub mod solver;

pub use allowance::Allowance;
pub use dealer::{Mode, classic, daily, evasive, given, streak};
pub use duel::Duel;
pub use pattern::{Pattern, Places};
pub use round::{Event, Puzzle, Refusal, Round};
pub use rules::{Deal, Hangman, Move};
