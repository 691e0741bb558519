//! Pupils' results on their way in: pasted, read from codes, or waiting on a shared device.

mod codes;
mod elsewhere;
mod inbox;
mod reminder;
mod scanner;
mod screen;
mod spreadsheet;
mod table;
mod waiting;

pub use codes::CodesScreen;
pub use inbox::{collect_for_markbook, drop_links};
pub use reminder::ExportReminder;
pub use screen::ResultsScreen;
pub use table::ResultsTable;
pub use waiting::{EarlierResults, WaitingResults};
