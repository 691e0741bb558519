//! The snake is missing on every other square of the chequer, and can be crossed there.

use super::rule::{Rule, Step, Stop};
use super::yard::Yard;
use crate::games::snake::{Cell, Field};

pub struct Gaps;

pub fn is_gap(cell: Cell) -> bool {
    (cell.row ^ cell.column) & 1 == 1
}

impl Rule for Gaps {
    fn judge(&self, _: &Yard, _: &Field, step: &mut Step) {
        step.stop
            .take_if(|stop| matches!(stop, Stop::Body | Stop::Reflection) && is_gap(step.enters));
    }
}
