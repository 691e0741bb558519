//! Playing in another language, or with pictures. Only `needs` is part of an English first move.

mod menus;
mod needs;
mod picture;
mod setup;
mod typing;

pub use menus::{LanguageOptions, keep_language};
pub use needs::needs_language;
pub use picture::CluePicture;
pub use setup::InLanguage;
pub use typing::read_word;
