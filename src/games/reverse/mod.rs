//! Reverse Hangman: the player thinks of a word, and the app guesses it.

mod check;
mod deal;
mod moves;
mod rules;
mod tape;
mod thinking;

pub use check::{Disagreement, Slip};
pub use deal::Deal;
pub use moves::{Event, Move, Refusal};
pub(crate) use rules::AnyReverse;
pub use rules::{Guessing, Reply, Reverse};
pub use thinking::{Knowledge, Stuck, Thinking, Thought};
