//! What the three games share: a running session, and the frame around it.

pub mod clue;
mod controls;
pub mod feedback;
mod frame;
mod keeper;
mod live;
pub mod mode;
pub mod options;
pub mod pieces;
pub mod sheet;

pub use controls::{Command, Ending, Play};
pub use frame::{bar, frame, scoreboard, toggle};
pub use keeper::open;
pub use live::Live;
