//! Apples come in pairs. The snake goes into one and comes out of the other.

use super::rule::{Rule, Step};
use super::yard::{Fruit, Yard};
use crate::games::snake::Field;
use crate::games::snake::ways::gap;

/// A shorter jump would hardly be seen.
const SHORTEST_JUMP: u32 = 5;

pub struct Portals;

impl Rule for Portals {
    fn judge(&self, yard: &Yard, _: &Field, step: &mut Step) {
        let twin = |place: usize| yard.servings[place].cells().find(|&cell| cell != step.enters);
        step.lands = step.meal.and_then(twin).unwrap_or(step.lands);
    }

    fn garnish(&self, yard: &mut Yard, field: &Field) {
        let newest = yard.servings.len() - 1;
        let first = yard.servings[newest].fruits[0].cell;
        let suits =
            |yard: &Yard, cell| yard.is_roomy(field, cell) && gap(cell, first) >= SHORTEST_JUMP;
        let twin = yard.pick(field, &suits).map(|cell| Fruit { cell, was: cell });
        yard.servings[newest].fruits.extend(twin);
    }
}
