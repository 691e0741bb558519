//! What is to be done next, for the stars' par, the solver and the spoken guide.

use super::{Twist, Yard};
use crate::games::snake::ways::steps_from;
use crate::games::snake::{Cell, Direction, Field};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Apple(Cell),
    Key(Cell),
    /// A box is to be pushed one way from a cell, and so many times in all.
    Push {
        from: Cell,
        way: Direction,
        pushes: u32,
    },
}

impl Errand {
    pub fn cell(self) -> Cell {
        match self {
            Self::Apple(cell) | Self::Key(cell) | Self::Push { from: cell, .. } => cell,
        }
    }
}

impl Yard {
    pub fn errands(&self, field: &Field) -> Vec<Errand> {
        let mut errands = Vec::new();
        for serving in &self.servings {
            errands.extend(serving.cells().filter(|_| !serving.is_caged()).map(Errand::Apple));
            errands.extend(serving.key.map(Errand::Key));
            errands.extend(serving.delivery.and_then(|delivery| {
                let (way, pushes) = self.pushes(field, delivery)?;
                let from = field.board().ahead(delivery.at, way.opposite())?;
                Some(Errand::Push { from, way, pushes })
            }));
        }
        errands
    }

    /// For the nearest, were no snake in the way.
    pub(super) fn steps_for_next_errand(&self, field: &Field) -> Option<u32> {
        let head = field.bodies[0].head().cell;
        let steps = steps_from(field.board(), &[head], &|cell, _| self.obstacle(cell).is_none());
        let cost = |errand: Errand| {
            let walk = steps.at(errand.cell())?;
            Some(match errand {
                // Two more, for going round the box.
                Errand::Push { pushes, .. } => walk + pushes + 2,
                Errand::Apple(_) if self.has(Twist::Runaway) => walk + walk / 2,
                Errand::Apple(_) | Errand::Key(_) => walk,
            })
        };
        self.errands(field).into_iter().filter_map(cost).min()
    }
}
