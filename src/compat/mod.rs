//! Released names that the app has outgrown. Each is re-exported at its old path and behaves as it
//! did, for the most part by converting to what replaced it. Nothing else imports this module.

mod address;
mod challenge;
mod code_page;
mod decode;
mod gradebook;
mod list_menus;
mod lists;
mod mode;
mod occasion;
mod results;
mod saved;
mod settings;
mod setup;
mod snake_deals;
mod spreadsheets;
mod store;
#[cfg(test)]
mod tests;

pub use address::{Address, AddressError, Link};
pub use challenge::Challenge;
pub use decode::decode;
pub use gradebook::{Gradebook, Pupil, Sheet, WordMark};
pub use list_menus::read;
pub use mode::Mode;
pub use occasion::{Occasion, Source};
pub use saved::Saved;
pub use setup::Setup;
pub use snake_deals::{arcade, versus, watch, wrap};
pub use store::ASKED_TO_PERSIST;
