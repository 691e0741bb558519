//! Snake, on the screen.

mod announcer;
mod best;
mod canvas;
mod computer;
mod details;
mod ending;
mod entry;
mod explanations;
mod game;
mod ghost;
mod level_map;
mod levels;
mod options;
mod outlook;
mod paint;
mod screen;
mod snakes;
mod steering;
mod turning;
mod vibration;

pub use details::DETAILS;
pub use entry::GAME;
pub use level_map::LevelsScreen;
