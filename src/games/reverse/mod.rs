//! Reverse Hangman: the player thinks of a word, and the app guesses it.

mod check;
mod rules;
mod thinking;

pub use check::{Disagreement, Slip};
pub use rules::{Deal, Event, Move, Refusal, Reply, Reverse};
pub use thinking::{Knowledge, Stuck, Thinking, Thought};
