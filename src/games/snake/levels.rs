//! Reads the mazes in `data/levels`, whose format `docs/formats.md` describes.

use super::sketch::{Fault, Sketch};
use super::twists::Terms;
use super::{Board, Speed, Start, twisted_level};

/// The files in the order of their names, which `build/levels.rs` joins with form feeds.
const FILES: &str = include_str!(concat!(env!("OUT_DIR"), "/levels.txt"));

/// A maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// What it is called.
    pub name: &'static str,
    /// How many apples finish it.
    pub(super) apples: u16,
    pub(crate) terms: Terms,
    /// Its ground.
    pub board: Board,
    /// Where the snake begins.
    pub start: Start,
}

/// What is wrong with a level's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The lines above the map are not as described.
    #[error("it needs `name:` and `apples:` lines, then an empty line")]
    Header,
    /// The map is ragged, too large, or has an unknown mark.
    #[error("its map must be a rectangle of known marks")]
    Map,
    /// A portal has no twin, or more than one.
    #[error("each portal letter must appear twice")]
    Portal,
    /// The snake cannot be placed.
    #[error("it needs one arrow, with two free cells behind it")]
    Start,
}

impl Level {
    /// Every level, easiest first.
    pub fn all() -> impl Iterator<Item = Result<Self, LevelError>> {
        FILES.split('\u{C}').map(Self::parse)
    }

    /// The level with this number, counted from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::parse(FILES.split('\u{C}').nth(number.checked_sub(1)?)?).ok()
    }

    /// How many come before the first with a twist.
    pub(crate) const PLAIN: usize = 24;

    /// How many levels there are.
    pub const COUNT: usize = {
        // Counted while compiling, so that checking an address does not load the mazes.
        let (mut count, mut rest) = (1, FILES.as_bytes());
        while let [first, others @ ..] = rest {
            count += (*first == 0xC) as usize;
            rest = others;
        }
        count
    };

    pub(crate) fn sketch(self) -> Sketch {
        Sketch::of_deal(self.name.into(), &twisted_level(self, Speed::Medium, 1))
    }

    /// Reads one level.
    ///
    /// # Errors
    /// With the first thing wrong.
    pub fn parse(text: &'static str) -> Result<Self, LevelError> {
        let header: Vec<&str> = text.lines().take_while(|line| !line.is_empty()).collect();
        let name = header.iter().find_map(|line| line.strip_prefix("name: "));
        let sketch =
            Sketch::of_lines(&header, &text.lines().skip(header.len() + 1).collect::<Vec<_>>());
        let (name, apples) = name.zip(sketch.apples).ok_or(LevelError::Header)?;
        let (board, start) = sketch.maze().map_err(|flaw| match flaw.fault {
            Fault::Portal(_) => LevelError::Portal,
            Fault::NoStart | Fault::SeveralStarts | Fault::NoRoomBehind => LevelError::Start,
            _ => LevelError::Map,
        })?;
        Ok(Self { name, apples, terms: sketch.terms, board, start })
    }
}
