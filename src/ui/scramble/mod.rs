//! Word Scramble, on the screen.

mod announcer;
mod details;
mod ending;
mod entry;
mod explanations;
mod game;
mod hunt;
mod review;
mod scene;
mod screen;
mod word_list;

pub use details::DETAILS;
pub use entry::GAME;
