//! Word Scramble's hunt: find all the words in a handful of tiles.

mod dealer;
mod rules;
mod tray;

pub use dealer::{Clock, PoorRack, drawn, given};
pub use rules::{Deal, Event, Hunt, Move, Rack, Refusal};
pub use tray::Tray;
