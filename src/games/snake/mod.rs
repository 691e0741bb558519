//! Snake. Every mode is a [`Deal`] for the same rules.
//!
//! [`Field`] makes a step and knows nothing of time; [`Snake`] decides when steps happen. A
//! [`Driver`] lets the [`Autopilot`] or the [`rival`] steer. Twists, Word Snake and versus for four
//! are each a `Variant`: the same timing, with another `Referee` to make the steps.

mod autopilot;
mod board;
mod body;
mod by_move;
mod coils;
mod deal;
mod dealer;
mod driver;
mod field;
mod levels;
pub(crate) mod modes;
mod moves;
mod options;
mod outlook;
pub(crate) mod party;
mod referee;
pub mod rival;
mod rules;
pub(crate) mod seats;
pub(crate) mod sketch;
pub(crate) mod solver;
pub(crate) mod spelling;
mod tape;
pub(crate) mod twists;
mod variant;
mod walls;
mod ways;

pub use autopilot::Autopilot;
pub use board::{Board, Cell};
pub use body::{Body, Segment};
pub use deal::{Deal, Diet, Goal, Start};

pub use dealer::{classic, daily, level};
pub(crate) use dealer::{drawn_words, twisted, twisted_level, word_snake};
pub use driver::Driver;
pub use field::{Apple, Field};
pub use levels::{Level, LevelError};
pub use moves::{Refusal, Turn};
pub(crate) use options::BoardSize;
pub use options::{Mode, Size, Speed};
pub use outlook::{Obstacle, Outlook};
pub use rules::Snake;
pub(crate) use rules::SnakeRules;

pub use super::direction::Direction;
pub use crate::compat::{arcade, versus, watch, wrap};
