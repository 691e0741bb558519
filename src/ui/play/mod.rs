//! What the three games share: a running session, the frame around it, and its cards.

pub mod aftermath;
mod bar;
pub mod clue;
mod controls;
mod countdown;
mod ending;
pub mod feedback;
mod frame;
mod keeper;
mod live;
pub mod mode;
mod name_field;
pub mod options;
pub mod pace;
mod pieces;
mod sheet;
mod word_line;

pub use bar::bar;
pub use controls::{Command, Kept, Play};
pub use countdown::countdown;
pub use ending::{Ending, final_score};
pub use frame::{frame, scoreboard};
pub use keeper::{open, seed};
pub use live::Live;
pub use name_field::name_field;
pub use pieces::{Piece, Tool, pieces};
pub use sheet::{again_button, ready_sheet};
pub use word_line::{Place, letter_field, spoken, word_line};
