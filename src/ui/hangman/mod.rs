//! Hangman, on the screen.

mod announcer;
mod coach;
mod confession;
mod details;
mod duel;
mod ending;
mod entry;
mod evil;
mod explanations;
mod game;
mod keyboard;
mod picture;
mod prize_picture;
mod reverse;
mod review;
mod review_table;
mod scene;
mod screen;
mod stints;

pub use details::DETAILS;
pub use entry::GAME;
