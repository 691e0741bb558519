//! Reads the mazes in `data/levels`, whose format `docs/formats.md` describes.

use super::{Board, Cell, Direction, Start};

/// The files in the order of their names, which `build/levels.rs` joins with form feeds.
const FILES: &str = include_str!(concat!(env!("OUT_DIR"), "/levels.txt"));
const START_LENGTH: u16 = 3;

/// A maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// What it is called.
    pub name: &'static str,
    /// How many apples finish it.
    pub(super) apples: u16,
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

    /// Reads one level.
    ///
    /// # Errors
    /// With the first thing wrong.
    pub fn parse(text: &'static str) -> Result<Self, LevelError> {
        let header = || text.lines().take_while(|line| !line.is_empty());
        let value = |key: &str| header().find_map(|line| line.strip_prefix(key));
        let name = value("name: ").ok_or(LevelError::Header)?;
        let apples =
            value("apples: ").and_then(|count| count.parse().ok()).ok_or(LevelError::Header)?;

        let map: Vec<&[u8]> = text.lines().skip(header().count() + 1).map(str::as_bytes).collect();
        let width = map.first().map_or(0, |row| row.len());
        let (Ok(rows @ 1..), Ok(columns @ 1..)) = (map.len().try_into(), width.try_into()) else {
            return Err(LevelError::Map);
        };
        if map.iter().any(|row| row.len() != width) {
            return Err(LevelError::Map);
        }
        let mut board = Board::new(rows, columns);
        board.wraps = value("edges: ") == Some("open");
        let mark = |cell: Cell| map[usize::from(cell.row)][usize::from(cell.column)];

        let mut starts = Vec::new();
        for cell in board.cells() {
            let arrow = b"^>v<".iter().position(|&arrow| arrow == mark(cell));
            match (mark(cell), arrow) {
                (_, Some(arrow)) => starts.push((cell, Direction::ALL[arrow])),
                (b'.', _) => {}
                (b'#', _) => board.build_wall(cell),
                (letter @ b'A'..=b'D', _) => {
                    let ends: Vec<Cell> =
                        board.cells().filter(|&end| mark(end) == letter).collect();
                    let pair: [Cell; 2] = ends.try_into().map_err(|_| LevelError::Portal)?;
                    board.portals.extend(Some(pair).filter(|pair| pair[0] == cell));
                }
                _ => return Err(LevelError::Map),
            }
        }
        let [(head, heading)] = starts[..] else { return Err(LevelError::Start) };
        let neck = head.beside(heading.opposite());
        if !board.is_floor(neck) || !board.is_floor(neck.beside(heading.opposite())) {
            return Err(LevelError::Start);
        }
        Ok(Self { name, apples, board, start: Start { head, heading, length: START_LENGTH } })
    }
}
