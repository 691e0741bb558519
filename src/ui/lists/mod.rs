//! A teacher's word lists: making, keeping and sharing them, and all that follows.

mod draft_keeper;
mod editor;
mod editor_state;
mod file;
mod handout;
mod language;
mod missed;
mod preview;
mod projector;
mod pupil;
mod qr;
mod results;
mod results_csv;
mod results_table;
mod saved_lists;
mod screen;
mod share;
mod terms;
mod waiting;
mod worksheet;

pub use projector::ProjectorScreen;
pub use pupil::PupilScreen;
pub use results::ResultsScreen;
pub use screen::ListsScreen;
pub use worksheet::WorksheetScreen;
