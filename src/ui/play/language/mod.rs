//! Playing in another language, or with pictures. Only `writing` is part of an English first move.

mod menus;
mod picture;
mod setup;
mod writing;

pub use menus::{LanguageOptions, keep_language};
pub use setup::{InLanguage, needs_language};
pub use writing::{Illustration, Writing, use_writing};
