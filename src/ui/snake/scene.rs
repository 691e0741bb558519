//! What the screen asks of Snake's rules. A variant changes the answers that it must.

use super::outlook;
use super::paint::Painted;
use super::remark::{Remark, lone_remark};
use crate::games::Summary;
use crate::games::snake::{Cell, Direction, Snake};

pub trait Scene: Painted + Summary + 'static {
    /// What there is to say of the last step.
    fn remark(&self) -> Remark {
        lone_remark(self.snake())
    }

    /// The board in words: where things are, and what lies each way.
    fn surroundings(&self) -> (String, String) {
        (outlook::apples(self.field()), outlook::ways(self.field()))
    }

    /// Whether a held key may run on this way.
    fn is_safe(&self, way: Direction) -> bool {
        self.field().outlook(way).clear > 0
    }

    fn second_head(&self) -> Option<Cell> {
        Some(self.field().bodies().get(1)?.head().cell)
    }

    fn length(&self) -> usize {
        self.field().bodies()[0].segments().len()
    }
}

impl Scene for Snake {}
