//! What lies straight on among twists, for a player who cannot see the board.

use super::{Stop, Twist, Yard, is_gap};
use crate::games::snake::{Cell, Direction, Field};

/// What ends a straight run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Edge,
    Solid(Stop),
    Box,
    Toadstool,
    /// The lantern shows no more.
    Darkness,
    /// The way leads round to the head again.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub clear: u32,
    /// The first of those steps that goes through a portal or an open edge, counted from 1.
    pub leap: Option<u32>,
    pub sight: Sight,
}

impl Yard {
    pub fn run(&self, field: &Field, way: Direction) -> Run {
        let (board, head) = (field.board(), field.bodies[0].head().cell);
        let (mut cell, mut clear, mut leap) = (head, 0, None);
        let sight = loop {
            if self.lantern(field).is_some_and(|tenths| 10 * (clear + 1) > tenths) {
                break Sight::Darkness;
            }
            let Some(next) = board.ahead(cell, way) else {
                let is_wall = board.contains(cell.beside(way)) || board.wraps;
                break if is_wall { Sight::Solid(Stop::Board) } else { Sight::Edge };
            };
            let stop =
                if clear == 0 { self.judge(field, way).stop } else { self.stop_at(field, next) };
            match stop {
                Some(stop) => break Sight::Solid(stop),
                None if self.toadstools.contains(&next) => break Sight::Toadstool,
                None if self.is_box(next) => break Sight::Box,
                None if next == head || clear as usize > board.area() => break Sight::Nothing,
                None => clear += 1,
            }
            leap = leap.or((next != cell.beside(way)).then_some(clear));
            cell = next;
        };
        Run { clear, leap, sight }
    }

    pub fn is_box(&self, cell: Cell) -> bool {
        self.servings.iter().any(|serving| serving.delivery.is_some_and(|it| it.at == cell))
    }

    /// Whether the snake can pass over itself here.
    pub fn is_crossing(&self, cell: Cell) -> bool {
        self.has(Twist::Peaceful) || self.has(Twist::Gaps) && is_gap(cell)
    }

    /// What would stop a step into a cell, if nothing moved meanwhile.
    fn stop_at(&self, field: &Field, cell: Cell) -> Option<Stop> {
        let snake = if field.is_occupied(cell) { Stop::Body } else { Stop::Reflection };
        let is_met = self.is_covered(field, cell) && !self.is_crossing(cell);
        self.obstacle(cell).map(Stop::Obstacle).or(is_met.then_some(snake))
    }
}
