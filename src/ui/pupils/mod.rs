//! A device that pupils share: who is playing, and how that is changed.

mod chooser;
mod name_tag;

pub use chooser::{AsSomeone, NextPupilButton, WhoScreen, WhoseTurn, is_shared};
pub use name_tag::{NameTag, WhoIsPlaying};
