//! What the three games share: a running session, and the frame around it.

pub mod clue;
pub mod feedback;
mod frame;
mod live;
pub mod mode;
pub mod options;
pub mod pieces;
pub mod sheet;

pub use frame::{bar, frame};
pub use live::{Command, Live, Play};
