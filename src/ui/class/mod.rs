//! A teacher's class: its names and groups, its markbook, and what becomes of all that.

mod delete;
mod doubts;
mod forget;
mod grid;
mod hard_words;
mod ledger;
mod markbook;
mod privacy;
mod roster;
mod spreadsheet;

pub use markbook::MarkbookScreen;
pub use privacy::PrivacyScreen;
pub use roster::ClassScreen;
