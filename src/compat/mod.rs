//! Released names that the app has outgrown. Each is re-exported at its old path and behaves as it
//! did, for the most part by converting to what replaced it. Nothing else imports this module.

mod code_page;
mod decode;
mod list_menus;

pub use decode::decode;
pub use list_menus::read;
