//! The linked and stored forms of things: addresses, settings and the store itself.

mod address;
mod settings;
mod setup;
mod store;

pub use address::{Address, AddressError};
pub use settings::{Motion, Picture, Settings, Switch, Theme};
pub use setup::{Mode, Setup};
pub use store::{Backend, Store, StoreError};
