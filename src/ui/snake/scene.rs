//! What the screen asks of Snake's rules. A variant changes the answers that it must.

use leptos::prelude::*;

use super::announcer::{Remark, lone_remark};
use super::ending::SnakeEnding;
use super::outlook;
use super::paint::{Brush, Spine, apples};
use crate::games::Summary;
use crate::games::snake::{Cell, Direction, Snake, SnakeRules};
use crate::ui::components::{Lazy, lazy};
use crate::ui::play::use_game;

pub trait Scene: SnakeRules + Summary + 'static {
    const ENDING: Lazy;
    /// The names of its snakes' colours in the style sheet.
    const SKINS: &[&str] = &["first-snake", "second-snake"];

    /// What lies on the ground.
    fn paint_under(&self, brush: &Brush, glide: f64) {
        apples::paint(brush, self.field(), glide);
    }

    /// What lies on a snake's body, and under its head.
    fn paint_on_body(&self, _brush: &Brush, _spine: &Spine, _glide: f64) {}

    fn paint_over(&self, _brush: &Brush, _glide: f64) {}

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

impl Scene for Snake {
    const ENDING: Lazy = lazy!(extras, <SnakeEnding game={use_game::<Snake>()} />);
}
