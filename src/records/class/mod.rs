//! A teacher's classes, and the markbook of what their pupils have handed in.

mod corrections;
mod filed;
mod markbook;
mod names;
mod register;
mod roster;
mod same_class;
mod stamps;
#[cfg(test)]
mod tests;
mod weeks;
mod with_markbook;

pub use filed::{Filed, Owner};
pub use markbook::{Doubt, HardWord, Markbook, MarksFrom, Row, Score, Tries};
pub use roster::{Class, ClassInUse, Pupil, RosterError};
pub use same_class::join_same_classes;
pub use stamps::{LastExport, LastFiling};
pub use weeks::Column;
pub use with_markbook::WithMarkbook;
