//! Apples, each ringed by what is left of its life.

use super::brush::Brush;
use super::point::Point;
use crate::games::snake::{Apple, Field};

pub fn paint(brush: &Brush, field: &Field, glide: f64) {
    for &apple in field.apples() {
        let age = f64::from(field.steps() - apple.born);
        let is_sprouting = brush.palette.has_effects && field.steps() == apple.born;
        paint_apple(brush, apple, if is_sprouting { glide } else { 1.0 });
        if let Some(life) = apple.life {
            let share = 1.0 - (age + glide - 1.0).max(0.0) / f64::from(life);
            brush.ring(apple.cell.into(), 0.85, share, 0.2, colour(brush, apple));
        }
    }
    // The rules have it eaten, but the head is still on its way.
    for &apple in field.just_eaten() {
        paint_apple(brush, apple, 1.0 - glide * glide);
    }
}

fn colour(brush: &Brush, apple: Apple) -> &str {
    if apple.is_golden { &brush.palette.golden } else { &brush.palette.apple }
}

fn paint_apple(brush: &Brush, apple: Apple, size: f64) {
    paint_at(brush, apple.cell.into(), size, colour(brush, apple));
}

pub fn paint_at(brush: &Brush, middle: Point, size: f64, colour: &str) {
    let at = |across: f64, down: f64| middle + brush.upright(across, down) * size;
    brush.lines(&[[at(0.0, -0.2), at(-0.04, -0.46)]], 0.08 * size, "#7a4a22");
    brush.disc(at(-0.11, 0.06), 0.35 * size, colour);
    brush.disc(at(0.11, 0.06), 0.35 * size, colour);
    brush.lines(&[[at(0.09, -0.37), at(0.24, -0.43)]], 0.16 * size, "#3f9b3a");
    brush.disc(at(-0.21, -0.07), 0.08 * size, "#fff9");
}
