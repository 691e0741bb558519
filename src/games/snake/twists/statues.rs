//! Each meal leaves a stone copy of the snake. A cell turns to stone as the tail leaves it, which
//! costs a step the same at any length. A statue has a crack wherever it would wall something off.

use super::rule::{News, Rule};
use super::yard::{Obstacle, Yard};
use crate::games::snake::{Cell, Field};

/// The statue before these crumbles.
const STANDING: u32 = 3;

pub struct Statues;

impl Rule for Statues {
    fn digest(&self, yard: &mut Yard, field: &mut Field) {
        yard.statues += 1;
        yard.stones_to_lay = field.bodies[0].segments.len();
        yard.news.push(News::Petrified);
        let is_old = |&cell: &Cell| matches!(yard.obstacle(cell), Some(Obstacle::Stone(statue)) if statue + STANDING <= yard.statues);
        let rubble: Vec<Cell> = field.board().cells().filter(is_old).collect();
        yard.unblock(field, &rubble);
    }

    fn rearrange(&self, yard: &mut Yard, field: &Field) {
        let left = field.bodies[0].vacated.filter(|_| field.just_eaten.is_empty());
        if let Some(tail) = left.filter(|_| yard.stones_to_lay > 0) {
            yard.stones_to_lay -= 1;
            for cell in yard.vacant(field, [tail.cell].into_iter()) {
                yard.block(field, cell, Obstacle::Stone(yard.statues));
            }
        }
    }
}

impl Yard {
    /// Whether a statue goes with the next meal.
    pub fn is_crumbling(&self, statue: u32) -> bool {
        statue + STANDING <= self.statues + 1
    }
}
