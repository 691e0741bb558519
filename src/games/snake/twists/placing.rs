//! Where things may appear. Whatever a twist adds goes through here, which is what keeps it fair.

use super::yard::{Fruit, Obstacle, Serving, Yard};
use super::{Twist, reflected};
use crate::games::snake::ways::{Grid, around, just_ahead, thoroughfares};
use crate::games::snake::{Cell, Field};

/// An obstacle is tried on so many cells before the yard goes without.
const TRIES: usize = 12;

impl Yard {
    /// Whether the snake or its reflection lies here.
    pub fn is_covered(&self, field: &Field, cell: Cell) -> bool {
        field.is_occupied(cell)
            || self.has(Twist::Mirror) && field.is_occupied(reflected(field.board(), cell))
    }

    /// Whether a thing may be pushed here.
    pub(super) fn is_clear(&self, field: &Field, cell: Cell) -> bool {
        self.is_thoroughfare.at(cell)
            && !self.is_covered(field, cell)
            && self.things().all(|thing| thing != cell)
    }

    /// Those of some cells on which a thing may appear.
    pub(super) fn vacant(&self, field: &Field, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        let ahead = just_ahead(field.board(), field.bodies[0].head());
        cells.filter(|&cell| self.is_clear(field, cell) && !ahead.contains(&cell)).collect()
    }

    /// A vacant cell, and if possible one that suits.
    pub(super) fn pick(
        &mut self,
        field: &Field,
        suits: &dyn Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        let all = self.vacant(field, field.board().cells());
        let best: Vec<Cell> = all.iter().copied().filter(|&cell| suits(self, cell)).collect();
        self.random.pick(if best.is_empty() { &all } else { &best })
    }

    /// Whether there is a way out of a cell on every side.
    pub(super) fn is_roomy(&self, field: &Field, cell: Cell) -> bool {
        around(field.board(), cell).filter(|&next| self.is_thoroughfare.at(next)).count() == 4
    }

    /// Puts an obstacle on a cell, unless that would wall anything off or make a dead end.
    pub(super) fn block(&mut self, field: &Field, cell: Cell, obstacle: Obstacle) -> bool {
        // A cage's neighbours stay open, so that its apple can be reached once it is free.
        let is_by_cage =
            around(field.board(), cell).any(|next| self.obstacle(next) == Some(Obstacle::Cage));
        if is_by_cage || !self.is_thoroughfare.at(cell) {
            return false;
        }
        self.obstacles.set(cell, Some(obstacle));
        let left = self.survey(field);
        let is_harmless = left.count(|it| it) + 1 == self.is_thoroughfare.count(|it| it);
        if is_harmless {
            self.is_thoroughfare = left;
            self.has_shifted = true;
        } else {
            self.obstacles.set(cell, None);
        }
        is_harmless
    }

    /// Puts an obstacle on one of some cells.
    pub(super) fn block_any(
        &mut self,
        field: &Field,
        mut cells: Vec<Cell>,
        obstacle: Obstacle,
    ) -> Option<Cell> {
        self.random.shuffle(&mut cells);
        cells.into_iter().take(TRIES).find(|&cell| self.block(field, cell, obstacle))
    }

    pub(super) fn unblock(&mut self, field: &Field, cells: &[Cell]) {
        for &cell in cells {
            self.obstacles.set(cell, None);
        }
        self.is_thoroughfare = self.survey(field);
        self.has_shifted = true;
    }

    /// Puts the newest apple in a cage, unless it is in one, and says whether that could be done.
    pub(super) fn cage(&mut self, field: &Field) -> bool {
        let Some(serving) = self.servings.last().cloned() else { return false };
        let cells: Vec<Cell> = serving.cells().collect();
        let is_done =
            serving.is_caged() || cells.iter().all(|&cell| self.block(field, cell, Obstacle::Cage));
        if !is_done {
            self.unblock(field, &cells);
        }
        is_done
    }

    /// Opens a serving's cage, if nothing more is to be done for it.
    pub(super) fn free_if_due(&mut self, field: &Field, place: usize) {
        if !self.servings[place].is_caged() {
            self.unblock(field, &self.servings[place].cells().collect::<Vec<_>>());
        }
    }

    /// Sets out apples until there are enough, or there is no room.
    pub(super) fn restock(&mut self, field: &Field) {
        let needs_room = [Twist::Portals, Twist::Keys, Twist::Boxes].iter().any(|&it| self.has(it));
        while self.servings.len() < self.terms.at_once {
            let suits = |yard: &Self, cell| !needs_room || yard.is_roomy(field, cell);
            let Some(cell) = self.pick(field, &suits) else { return };
            let is_unused = |&badge: &usize| self.servings.iter().all(|it| it.badge != badge);
            self.servings.push(Serving {
                fruits: vec![Fruit { cell, was: cell }],
                key: None,
                delivery: None,
                born: field.steps,
                badge: (0..self.terms.at_once).find(is_unused).unwrap_or(0),
            });
            self.terms.twists.iter().for_each(|twist| twist.rule().garnish(self, field));
        }
    }

    pub(super) fn survey(&self, field: &Field) -> Grid<bool> {
        let head = field.bodies[0].head().cell;
        thoroughfares(field.board(), head, &|cell| self.obstacle(cell).is_none())
    }
}
