//! A list on paper: puzzles with their keys, practice sheets, and a slip for home.

mod materials;
mod page;
mod practice;
mod puzzles;
mod scramble;
mod screen;

pub use screen::PaperScreen;
