//! Each apple is in a cage until its box is pushed onto its goal. A box never stops the snake: one
//! that cannot give way, or can no longer get there, breaks and is dealt again.

use super::rule::{News, Rule};
use super::yard::{Delivery, Yard};
use crate::games::snake::ways::Grid;
use crate::games::snake::{Cell, Direction, Field};

/// A box is dealt in a straight line with its goal, at most so many pushes away.
const MOST_PUSHES: usize = 4;
const TRIES: usize = 40;

pub struct Boxes;

impl Rule for Boxes {
    fn arrive(&self, yard: &mut Yard, field: &mut Field) {
        let head = field.bodies[0].head();
        for place in 0..yard.servings.len() {
            let pushed = yard.servings[place].delivery.filter(|it| it.at == head.cell);
            let Some(Delivery { goal, .. }) = pushed else { continue };
            match field.board().ahead(head.cell, head.heading) {
                Some(next) if next == goal => {
                    yard.servings[place].delivery = None;
                    yard.free_if_due(field, place);
                    yard.news.push(News::Delivered);
                }
                Some(at) if yard.is_clear(field, at) => {
                    yard.servings[place].delivery = Some(Delivery { at, goal });
                    yard.has_shifted = true;
                    yard.news.push(News::Pushed);
                }
                // It is left under the snake, where it is found to be lost.
                _ => {}
            }
        }
    }

    fn garnish(&self, yard: &mut Yard, field: &Field) {
        if yard.cage(field) {
            deal(yard, field, yard.servings.len() - 1);
        }
    }

    fn tidy(&self, yard: &mut Yard, field: &Field) {
        let has_shifted = std::mem::take(&mut yard.has_shifted);
        for place in 0..yard.servings.len() {
            let is_lost = |delivery: Delivery| {
                field.is_occupied(delivery.at)
                    || has_shifted && yard.pushes(field, delivery).is_none()
            };
            if yard.servings[place].delivery.is_some_and(is_lost) {
                yard.news.push(News::BoxBroke);
                deal(yard, field, place);
            }
        }
    }
}

fn deal(yard: &mut Yard, field: &Field, place: usize) {
    yard.servings[place].delivery = None;
    let cells = yard.vacant(field, field.board().cells());
    let delivery = (0..TRIES).find_map(|_| {
        let (at, way) = (yard.random.pick(&cells)?, yard.random.pick(&Direction::ALL)?);
        let pushes = 2 + yard.random.index(MOST_PUSHES - 1);
        let behind = field.board().ahead(at, way.opposite())?;
        let line = std::iter::successors(Some(behind), |&cell| field.board().ahead(cell, way));
        let line: Vec<Cell> = line.take(pushes + 2).collect();
        let goal = *line.get(pushes + 1).filter(|&&goal| goal != at)?;
        let is_fit = line.iter().all(|cell| cells.contains(cell)) && yard.is_roomy(field, behind);
        is_fit.then_some(Delivery { at, goal })
    });
    yard.servings[place].delivery = delivery;
    yard.free_if_due(field, place);
}

impl Yard {
    /// The first of the fewest pushes that take a box to its goal, and how many they are.
    pub(super) fn pushes(
        &self,
        field: &Field,
        Delivery { at, goal }: Delivery,
    ) -> Option<(Direction, u32)> {
        let board = field.board();
        let ahead = |cell, way| board.ahead(cell, way).filter(|&it| self.is_thoroughfare.at(it));
        let mut is_reached = Grid::filled(board, false);
        let mut queue = std::collections::VecDeque::from([(at, None, 0)]);
        while let Some((cell, first, pushes)) = queue.pop_front() {
            if cell == goal {
                return Some((first?, pushes));
            }
            for way in Direction::ALL {
                let next = ahead(cell, way).filter(|_| ahead(cell, way.opposite()).is_some());
                if let Some(next) = next.filter(|&next| !is_reached.at(next)) {
                    is_reached.set(next, true);
                    queue.push_back((next, first.or(Some(way)), pushes + 1));
                }
            }
        }
        None
    }
}
