//! The compact code that games and lists travel in. `docs/formats.md` describes it.

mod limit;
mod reader;
mod writer;

pub use limit::{Counted, Limit};
pub use reader::{Reader, TILES};
pub use writer::Writer;

pub type Result<T> = std::result::Result<T, FormatError>;

/// Six bits each.
pub type Digits = Vec<u8>;

pub const DIGIT_BITS: u32 = 6;

/// In place of a letter, says that the text of a digraph follows.
const DIGRAPH: char = '\0';

/// Why a link or file cannot be read. Each reads on from "This link" or "This file".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// Its end is missing.
    #[error("was cut short. Ask for the whole of it again")]
    CutShort,
    /// It is not as it was written.
    #[error("is damaged. Ask for a fresh copy")]
    Damaged,
    /// Its version is later than ours.
    #[error("was made by a newer version of Recess. Reload the page to update, then try again")]
    Newer,
    /// It holds more of something than we are prepared to work through.
    #[error("is past the limit of {0} {1}")]
    PastLimit(u32, &'static str),
}

/// The bits that tell apart this many known things and one new thing.
fn width(known: usize) -> u32 {
    usize::BITS - known.leading_zeros()
}
