//! A teacher's classes, and the markbook of what their pupils have handed in.

mod filed;
mod markbook;
mod names;
mod roster;
mod stamps;
#[cfg(test)]
mod tests;
mod weeks;
mod with_markbook;

pub use filed::{Filed, Owner};
pub use markbook::{Doubt, HardWord, Markbook, Row, Score, Tries};
pub use roster::{Class, ClassInUse, Pupil, RosterError};
pub use stamps::{LastExport, LastFiling};
pub use weeks::Column;
pub use with_markbook::WithMarkbook;
