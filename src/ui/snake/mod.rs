//! Snake, on the screen. Its components serve any [`Scene`](scene::Scene): the plain game, or a
//! variant in a folder of its own.

mod announcer;
mod autopilot;
mod best;
mod canvas;
mod details;
mod editor;
mod ending;
mod entry;
mod explanations;
mod game;
mod ghost;
mod level_map;
mod levels;
mod made;
mod map;
mod options;
mod outlook;
mod paint;
mod scene;
mod screen;
mod steering;
mod turning;
mod twists;
mod versus;
mod vibration;
mod words;

pub use details::DETAILS;
pub use editor::EditorScreen;
pub use entry::GAME;
pub use level_map::LevelsScreen;
pub use made::LevelLinkScreen;
pub use twists::TwistsScreen;
