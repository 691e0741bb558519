//! Word Scramble: put mixed tiles back in order, a letter at a time.

mod attempt;
mod deal;
mod dealer;
pub(crate) mod modes;
mod moves;
mod rules;
mod tape;
mod typing;

pub use attempt::{Attempt, Slot};
pub use deal::{Deal, Puzzle};
pub use dealer::{Mode, daily, drawn, given};
pub use moves::{Event, Move, Refusal};
pub use rules::Scramble;
pub(crate) use typing::FreeKey;
