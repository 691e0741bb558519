//! The linked and stored forms of things: addresses, settings, games in progress and finished,
//! challenges and the export file. `docs/formats.md` describes each.
//!
//! A `Route` asks for a `GameSetup`, which is opened as a `Launch`. The game goes on a [`Tape`], to
//! be kept in the [`Store`] as a `SavedGame` or sent as a `ChallengeLink`. Once [`Finished`], it
//! joins the [`History`]. Those four types serve any game and are the crate's own; other programs
//! have [`Address`], [`Setup`], [`Occasion`], [`Saved`] and [`Challenge`].

mod aids;
pub(crate) mod badges;
mod boxes;
mod challenge;
pub(crate) mod class;
pub(crate) mod csv;
mod day;
pub mod export;
mod finished;
mod history;
mod launch;
pub(crate) mod level_drafts;
pub(crate) mod levels;
pub mod lists;
mod mark;
mod player;
mod preferences;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod probes;
mod progress;
mod remembered;
mod route;
mod route_error;
mod saved_game;
pub(crate) mod scorm;
#[cfg(test)]
mod scripts_tests;
mod series;
mod settings;
mod setup;
#[cfg(test)]
mod snake_tests;
mod store;
mod tape;
#[cfg(test)]
mod tests;
mod token;

pub(crate) use aids::{Aid, Aids};
pub(crate) use boxes::{Boxes, Card, Stage};
pub(crate) use challenge::ChallengeLink;
pub use challenge::{Claim, Target};
pub use day::{Day, Moment};
pub use finished::Finished;
pub(crate) use finished::numbers_in;
pub(crate) use history::archive;
pub use history::{History, Standing, Streak, Tally};
pub(crate) use launch::{Launch, Origin};
pub use mark::Mark;
pub use player::Player;
pub(crate) use preferences::{Ground, Preference, PrizePicture, Skin, Vibration};
pub(crate) use remembered::{
    AskedToPersist, LastBegun, LastSetup, SiteAddress, SoundOffered, Stars,
};
pub(crate) use route::Route;
pub(crate) use route_error::{Expected, RouteError};
pub(crate) use saved_game::SavedGame;
pub(crate) use series::Series;
pub(crate) use settings::Setting;
pub use settings::{Motion, Picture, Reach, Settings, Switch, Theme};
pub(crate) use setup::{GameSetup, Modes};
pub use store::{Backend, Store, StoreError};
pub(crate) use store::{
    MemoryStorage, Merge, Profile, SET_ASIDE, Stored, Undo, id_in_key, key_of, split_version,
};
pub use tape::Tape;

pub(crate) use crate::codec::Counted;
pub use crate::codec::FormatError;
pub use crate::compat::{
    Address, AddressError, Challenge, Link, Mode, Occasion, Saved, Setup, Source,
};
pub(crate) use crate::games::Seen;
pub use crate::games::summary::Summary;
pub use crate::games::tape::Taped;
