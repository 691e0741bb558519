//! The spelling ladder, the lists to climb it with, and the review of what was missed.

mod announcer;
mod attempt;
mod cards;
mod due;
mod entry;
mod game;
mod glimpse;
mod keeper;
mod keys;
mod ladder;
mod materials;
mod options;
mod prompt;
mod review;
mod rungs;
mod screen;
mod shelves;
mod tiles;
mod typing;
mod ways_on;

pub use due::DueWords;
pub use entry::{DETAILS, GAME};
pub use review::ReviewScreen;
pub use rungs::RungArt;
pub use shelves::ShelvesScreen;
