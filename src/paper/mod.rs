//! Puzzles for printing. The same words and seed give the same puzzle, so a key always fits its sheet.

mod crossword;
mod grid;
#[cfg(test)]
mod tests;
mod word_search;

pub use crossword::crosswords;
pub use grid::{Grid, LONGEST_WORD, Placed, can_be_placed};
pub use word_search::word_searches;
