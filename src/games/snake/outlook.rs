//! What lies around a snake's head, for a player who cannot see the board.

use super::{Cell, Direction, Field};

/// What ends a straight run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A deadly edge of the board.
    Edge,
    /// A wall on it.
    Wall,
    /// The snake itself.
    OwnBody,
    /// The other snake.
    Rival,
}

/// The view from the first snake's head in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The free cells in a straight run. Snakes count as they lie now, but for the tail that the
    /// next step frees. With none, that step is a crash, unless a rival's tail moves out of the way.
    pub clear: u32,
    /// The first of those steps that goes through a portal or an open edge, counted from 1.
    pub leap: Option<u32>,
    /// What comes after them.
    pub obstacle: Obstacle,
}

impl Field {
    /// Looks from the first snake's head along a direction.
    pub fn outlook(&self, direction: Direction) -> Outlook {
        let own = self.bodies()[0].segments();
        let is_left_in_time = |cell: Cell| {
            own.tail().is_some_and(|tail| tail.cell == cell) && !self.would_grow(Some(cell))
        };
        let (mut cell, mut clear, mut leap) = (self.bodies()[0].head().cell, 0, None);

        let obstacle = loop {
            let beside = cell.beside(direction);
            match self.board().ahead(cell, direction) {
                None if self.board().contains(beside) || self.board().wraps => {
                    break Obstacle::Wall;
                }
                None => break Obstacle::Edge,
                Some(next) if self.is_occupied(next) && !(clear == 0 && is_left_in_time(next)) => {
                    let is_own = own.iter().any(|segment| segment.cell == next);
                    break if is_own { Obstacle::OwnBody } else { Obstacle::Rival };
                }
                // Portals from a link may share a cell, and so lead round for ever.
                Some(_) if clear as usize > self.board().area() => break Obstacle::OwnBody,
                Some(next) => {
                    clear += 1;
                    leap = leap.or((next != beside).then_some(clear));
                    cell = next;
                }
            }
        };
        Outlook { clear, leap, obstacle }
    }
}
