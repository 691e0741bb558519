use super::apples;
use super::brush::Brush;
use super::spine::Spine;
use crate::games::snake::{Snake, SnakeRules};

/// What the painter asks of Snake's rules, in the order of its layers.
pub trait Painted: SnakeRules {
    /// The names of its snakes' colours in the style sheet.
    const SKINS: &[&str] = &["first-snake", "second-snake"];

    /// What lies on the ground.
    fn paint_under(&self, brush: &Brush, glide: f64) {
        apples::paint(brush, self.field(), glide);
    }

    /// What lies on a snake's body, and under its head.
    fn paint_on_body(&self, _brush: &Brush, _spine: &Spine, _glide: f64) {}

    fn paint_over(&self, _brush: &Brush, _glide: f64) {}
}

impl Painted for Snake {}
