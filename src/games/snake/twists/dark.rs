//! It is night, and the snake has a lantern. Each meal makes it flare. Apples and what frees them
//! glow, so only dangers are hidden.

use super::Twist;
use super::rule::{News, Rule};
use super::yard::Yard;
use crate::games::snake::Field;

/// In tenths of a cell.
const LEAST_REACH: u32 = 34;
const FLARE: u32 = 36;
const FADING_A_STEP: u32 = 3;

pub struct Dark;

impl Rule for Dark {
    fn digest(&self, yard: &mut Yard, _: &mut Field) {
        yard.news.push(News::Flared);
    }
}

impl Yard {
    /// How far the lantern shines, in tenths of a cell, if it is night.
    pub fn lantern(&self, field: &Field) -> Option<u32> {
        let faded = (field.steps - self.fed_on).saturating_mul(FADING_A_STEP);
        self.has(Twist::Dark).then(|| LEAST_REACH + FLARE.saturating_sub(faded))
    }
}
