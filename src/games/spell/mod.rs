//! The spelling ladder. Ten words at a time climb its rungs: a word goes up when it is written
//! right, and down when it is not. The last rung is a test.

mod deal;
pub mod modes;
mod moves;
mod rules;
mod tape;
#[cfg(test)]
mod tests;
mod tiles;

pub use deal::{Deal, Rung};
pub use moves::{Event, LONGEST_ATTEMPT, Move, Refusal};
pub use rules::{Climber, Spell, Stand, Try};
pub use tiles::TilePuzzle;
