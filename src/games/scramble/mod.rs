//! Word Scramble: put mixed tiles back in order, a letter at a time.

mod attempt;
mod deal;
mod dealer;
mod rules;

pub use attempt::{Attempt, Puzzle, Slot};
pub use deal::Deal;
pub use dealer::{Mode, daily, drawn, given};
pub use rules::{Event, Move, Refusal, Scramble};
