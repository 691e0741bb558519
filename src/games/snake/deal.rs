//! The settings that make one set of rules into many modes.

use super::{Board, Body, Cell, Direction};
use crate::games::Millis;

/// Where a snake begins: lying straight, behind its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// The head's cell.
    pub head: Cell,
    /// The way it faces.
    pub heading: Direction,
    /// Its segments, counting the head.
    pub length: u16,
}

/// How apples come and how the snake grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diet {
    /// Apples come and go. The snake grows on every so-manyth step, and each step scores.
    Classic {
        /// The steps between one growth and the next.
        grow_every: u8,
    },
    /// There is always one apple, and the snake grows only by eating.
    Arcade {
        /// Whether a golden apple now and then joins it for a while.
        has_golden: bool,
    },
}

/// What wins. Filling the board always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Nothing less.
    FillBoard,
    /// Eating this many apples.
    Apples(u16),
    /// Outlasting every other snake this many times.
    Rounds(u8),
}

/// Everything that is fixed before a game of Snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The ground.
    pub board: Board,
    /// One for each player.
    pub starts: Vec<Start>,
    /// The time between steps.
    pub step: Millis,
    /// How apples come and how the snake grows.
    pub diet: Diet,
    /// What wins.
    pub goal: Goal,
    /// Decides where apples land.
    pub seed: u32,
}

impl Deal {
    /// Whether the rules can play it, which a deal from a link must be asked.
    pub(crate) fn is_sound(&self) -> bool {
        let bodies: Vec<Body> = self.starts.iter().copied().map(Body::new).collect();
        let cells: Vec<Cell> =
            bodies.iter().flat_map(|body| body.segments().iter()).map(|part| part.cell).collect();
        let is_clear = |(index, cell)| self.board.is_floor(cell) && !cells[..index].contains(&cell);

        !self.starts.is_empty()
            && matches!(self.goal, Goal::Rounds(_)) == (self.starts.len() > 1)
            && cells.iter().copied().enumerate().all(is_clear)
            && self.board.cells().filter(|&cell| self.board.is_floor(cell)).count() > cells.len()
            && self.board.portals.iter().flatten().all(|&cell| self.board.contains(cell))
    }
}
