//! Each apple is in a cage until its key is fetched.

use super::rule::{News, Rule};
use super::yard::Yard;
use crate::games::snake::Field;
use crate::games::snake::ways::gap;

/// A key any nearer to its cage would be no errand.
const NEAREST: u32 = 4;

pub struct Keys;

impl Rule for Keys {
    fn arrive(&self, yard: &mut Yard, field: &mut Field) {
        let head = field.bodies[0].head().cell;
        if let Some(place) = yard.servings.iter().position(|it| it.key == Some(head)) {
            yard.servings[place].key = None;
            yard.free_if_due(field, place);
            yard.news.push(News::KeyTaken);
        }
    }

    fn garnish(&self, yard: &mut Yard, field: &Field) {
        let newest = yard.servings.len() - 1;
        if yard.cage(field) {
            let apple = yard.servings[newest].fruits[0].cell;
            yard.servings[newest].key = yard.pick(field, &|_, cell| gap(cell, apple) >= NEAREST);
            yard.free_if_due(field, newest);
        }
    }
}
