//! A level as it is drawn or typed, which may not yet be one that can be played. `docs/formats.md`
//! describes its text.

mod check;
mod draw;
#[cfg(test)]
mod tests;
mod text;

pub use check::{Fault, Flaw};
pub use draw::{Shape, Stroke, Symmetry, Tool};

use super::twists::{Terms, TwistedDeal};
use super::{Cell, Direction, Goal};

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Floor,
    Wall,
    /// Its pair, from 0.
    Portal(u8),
    Start(Direction),
    Unknown(char),
    /// Its row ended before it.
    Missing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    pub name: String,
    /// How many clear it.
    pub apples: Option<u16>,
    pub wraps: bool,
    pub terms: Terms,
    /// All are as long as each other, and neither they nor their number are over 255.
    rows: Vec<Vec<Mark>>,
    /// What could not be read.
    misreadings: Vec<Fault>,
    /// The lines at fault, and what stood in place of a number of apples. They are written back as
    /// they were typed, to be mended.
    unread: Vec<String>,
    unread_apples: String,
}

impl Sketch {
    pub const LONGEST_NAME: usize = 40;
    pub const LONGEST_TEXT: usize = 100_000;
    pub const LONGEST_SIDE: u8 = 50;
    pub const MOST_APPLES: u16 = super::tape::MOST_APPLES;

    /// An empty board with a snake on it.
    pub fn blank(name: String) -> Self {
        let mut sketch = Self { name, apples: Some(8), ..Self::default() };
        sketch.resize(12, 16);
        sketch.set(Cell::new(6, 4), Mark::Start(Direction::Right));
        sketch
    }

    pub fn of_deal(name: String, TwistedDeal { plain, terms }: &TwistedDeal) -> Self {
        let (board, apples) =
            (&plain.board, if let Goal::Apples(it) = plain.goal { Some(it) } else { None });
        let mut sketch =
            Self { name, apples, wraps: board.wraps, terms: *terms, ..Self::default() };
        sketch.resize(board.rows(), board.columns());
        board
            .cells()
            .filter(|&cell| board.is_wall(cell))
            .for_each(|cell| sketch.set(cell, Mark::Wall));
        for (ends, pair) in board.portals.iter().zip(0..) {
            for &cell in ends {
                sketch.set(cell, Mark::Portal(pair));
            }
        }
        plain.starts.iter().for_each(|start| sketch.set(start.head, Mark::Start(start.heading)));
        sketch
    }

    /// Its rows and columns.
    pub fn size(&self) -> [u8; 2] {
        [self.rows.len(), self.rows.first().map_or(0, Vec::len)]
            .map(|it| it.try_into().unwrap_or(u8::MAX))
    }

    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.rows.get(usize::from(cell.row))?.get(usize::from(cell.column)).copied()
    }

    /// Every cell with its mark, row by row.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.rows.iter().zip(0..=u8::MAX).flat_map(|(marks, row)| {
            marks.iter().zip(0..=u8::MAX).map(move |(&mark, column)| (Cell::new(row, column), mark))
        })
    }

    /// Adds or takes away at the bottom and the right.
    pub fn resize(&mut self, rows: u8, columns: u8) {
        self.rows.resize(rows.into(), Vec::new());
        self.rows.iter_mut().for_each(|row| row.resize(columns.into(), Mark::Floor));
    }

    /// A cell that is off the map is ignored.
    pub fn set(&mut self, cell: Cell, mark: Mark) {
        let row = self.rows.get_mut(usize::from(cell.row));
        if let Some(place) = row.and_then(|row| row.get_mut(usize::from(cell.column))) {
            *place = mark;
        }
    }

    fn cells_with(&self, is_wanted: impl Fn(Mark) -> bool) -> Vec<Cell> {
        self.marks().filter(|&(_, mark)| is_wanted(mark)).map(|(cell, _)| cell).collect()
    }
}
