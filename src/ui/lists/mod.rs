//! A teacher's word lists: making, keeping and sharing them.

mod draft_keeper;
mod editor;
mod editor_state;
mod file;
mod handout;
mod language;
mod library;
mod package;
mod plan;
mod preview;
mod projector;
mod saved_lists;
mod screen;
mod share;
mod terms;
mod typing_pause;
mod weeks;

pub use plan::PlanScreen;
pub use projector::ProjectorScreen;
pub use screen::ListsScreen;
