//! Word Scramble: put mixed tiles back in order, a letter at a time.

mod attempt;
mod dealer;
mod rules;

pub use attempt::{Attempt, Puzzle, Slot};
pub use dealer::{Mode, drawn, given};
pub use rules::{Deal, Event, Move, Refusal, Scramble};
