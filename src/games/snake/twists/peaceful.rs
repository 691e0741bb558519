//! Nothing can hurt the snake. It slides over itself, and waits in front of anything solid.

use super::rule::{News, Rule, Step, Stop};
use super::yard::Yard;
use crate::games::snake::{Direction, Field};

pub struct Peaceful;

impl Rule for Peaceful {
    fn judge(&self, _: &Yard, _: &Field, step: &mut Step) {
        step.stop.take_if(|stop| matches!(stop, Stop::Body | Stop::Reflection));
        step.is_deadly = false;
    }

    fn arrive(&self, yard: &mut Yard, _: &mut Field) {
        yard.bumps = 0;
    }
}

/// In a dead end, it turns round.
pub fn bump(yard: &mut Yard, field: &mut Field) {
    let back = field.bodies[0].head().heading.opposite();
    let mut ways = Direction::ALL.into_iter().filter(|&way| way != back);
    if ways.all(|way| yard.judge(field, way).stop.is_some()) {
        yard.coils.turn_round(field);
        yard.news.push(News::Flipped);
    } else {
        field.bodies[0].forget_turns();
        yard.bumps += 1;
        yard.news.push(News::Bumped);
    }
}
