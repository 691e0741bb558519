//! Snake, on the screen. Its components serve any [`Scene`](scene::Scene): the plain game, or a
//! variant in a folder of its own.

mod announcer;
mod autopilot;
mod best;
mod canvas;
mod deal;
mod details;
mod editor;
mod ending;
mod entry;
mod explanations;
mod game;
mod ghost;
mod level_map;
mod level_screen;
mod levels;
mod made;
mod map;
mod mixer;
mod options;
mod outlook;
mod paint;
mod remark;
mod replay;
mod scene;
mod screen;
mod steering;
mod turning;
mod twist_names;
mod twists;
mod versus;
mod vibration;
mod words;

pub use details::DETAILS;
pub use editor::EditorScreen;
pub use entry::GAME;
pub use level_map::LevelsScreen;
pub use made::LevelLinkScreen;
pub use mixer::TwistsScreen;
