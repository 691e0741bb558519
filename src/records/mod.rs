//! The linked and stored forms of things: addresses, settings, games in progress and finished,
//! challenges and the export file. `docs/formats.md` describes each.
//!
//! An [`Address`] asks for a [`Setup`], which is opened as an [`Occasion`]. The game goes on a
//! [`Tape`], to be [`Saved`] in the [`Store`] or sent as a [`Challenge`]. Once [`Finished`], it
//! joins the [`History`].

mod address;
mod challenge;
mod code;
mod csv;
mod day;
pub mod export;
mod finished;
mod history;
pub mod lists;
mod mode;
mod occasion;
mod parameters;
mod player;
mod saved;
mod settings;
mod setup;
mod store;
mod summary;
mod tape;

pub use address::{Address, AddressError, Link};
pub use challenge::{Challenge, Claim, Target};
pub use code::FormatError;
pub use day::{Day, Moment};
pub use finished::Finished;
pub use history::{History, Standing, Streak, Tally};
pub use mode::Mode;
pub use occasion::{Mark, Occasion, Source};
pub use player::Player;
pub use saved::Saved;
pub use settings::{Motion, Picture, Reach, Settings, Switch, Theme};
pub use setup::Setup;
pub use store::{Backend, Store, StoreError};
pub use summary::Summary;
pub use tape::{Tape, Taped};
