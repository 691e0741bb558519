//! Hangman: guess a word letter by letter before the bad guesses run out.

mod allowance;
pub mod coach;
mod codes;
mod deal;
mod dealer;
mod duel;
pub mod evil;
pub(crate) mod modes;
mod moves;
mod pattern;
mod round;
mod rules;
pub mod solver;
mod tape;

pub use allowance::Allowance;
pub use deal::{Deal, Puzzle};
pub use dealer::{Mode, classic, daily, evasive, given, streak};
pub use duel::Duel;
pub use moves::{Event, Move, Refusal};
pub use pattern::{Pattern, Places};
pub use round::Round;
pub use rules::Hangman;
