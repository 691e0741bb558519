//! Small pieces that several screens use.

mod buttons;
mod dialog;
mod figures;
mod menu;
mod screen;
mod wording;

pub use buttons::{button, home_button, home_link, icon, link, toggle};
pub use dialog::{dialog, dialog_head};
pub use figures::{figures, stat};
pub use menu::menu;
pub use screen::{bad_address, bad_link, notice, plain_page, refocus, section, set_title};
pub use wording::{counted, minutes, ordinal};
