//! Word Scramble's hunt: find all the words in a handful of tiles.

mod deal;
mod dealer;
mod moves;
mod rules;
mod tape;
mod tray;

pub use deal::{Deal, Rack};
pub use dealer::{Clock, PoorRack, drawn, given};
pub use moves::{Event, Move, Refusal};
pub use rules::Hunt;
pub use tray::Tray;
