//! Each meal swaps the head and the tail.

use super::rule::{News, Rule};
use super::yard::Yard;
use crate::games::snake::Field;

pub struct Flip;

impl Rule for Flip {
    fn digest(&self, yard: &mut Yard, field: &mut Field) {
        yard.coils.turn_round(field);
        yard.news.push(News::Flipped);
    }
}
