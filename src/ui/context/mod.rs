//! What outlives a screen. `app` provides each of these once, and a component asks for those that it
//! needs. All are `Copy`, to be moved into closures.

mod changes;
mod classes;
mod filing;
mod focus;
mod history;
mod interface;
mod links;
mod navigator;
mod settings;
mod sound;
mod storage;
mod today;
mod voice;
mod words;

pub use changes::use_changes;
pub use classes::{Classes, use_classes};
pub use filing::{Filing, use_filing};
pub use focus::{Focus, FocusRank, focus_target, use_focus};
pub use interface::{Interface, use_interface};
pub use links::use_links;
pub use navigator::{Navigator, use_navigator};
pub use settings::{CurrentSettings, INTERFACE_LANGUAGE, WORDS_LANGUAGE, use_settings};
pub use sound::{Sound, use_sound};
pub use storage::{Storage, use_storage};
pub use today::use_today;
pub use voice::{SpeechRate, Voice, use_voice};
pub use words::{ALL_ANSWERS, PICTURE_WORDS, Words, use_words};
