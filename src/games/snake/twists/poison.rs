//! Toadstools spring up around each apple. One that is eaten takes an apple back.

use super::rule::{News, Rule};
use super::yard::Yard;
use crate::games::snake::Field;
use crate::games::snake::field::APPLE_POINTS;
use crate::games::snake::ways::{around, gap};

const WITH_EACH_APPLE: usize = 2;
const FURTHEST: u32 = 3;
/// Past one toadstool for so many cells, the oldest withers.
const CELLS_EACH: usize = 22;
const MOST: usize = 24;
const SHORTEST_SNAKE: usize = 3;

pub struct Poison;

impl Rule for Poison {
    fn arrive(&self, yard: &mut Yard, field: &mut Field) {
        let head = field.bodies[0].head().cell;
        if let Some(place) = yard.toadstools.iter().position(|&cell| cell == head) {
            yard.toadstools.remove(place);
            yard.coils.shed(field, SHORTEST_SNAKE);
            field.points = field.points.saturating_sub(APPLE_POINTS);
            field.meals = field.meals.saturating_sub(1);
            yard.news.push(News::Poisoned);
        }
    }

    fn garnish(&self, yard: &mut Yard, field: &Field) {
        let apple = yard.servings[yard.servings.len() - 1].fruits[0].cell;
        for _ in 0..WITH_EACH_APPLE {
            // Only where there is a way round it.
            let is_avoidable = |&cell: &_| {
                gap(cell, apple) <= FURTHEST
                    && yard.is_roomy(field, cell)
                    && around(field.board(), cell).all(|next| !yard.toadstools.contains(&next))
            };
            let cells = yard.vacant(field, field.board().cells().filter(is_avoidable));
            let toadstool = yard.random.pick(&cells);
            yard.toadstools.extend(toadstool);
        }
        let most = (field.board().area() / CELLS_EACH).clamp(1, MOST);
        yard.toadstools.drain(..yard.toadstools.len().saturating_sub(most));
    }
}
