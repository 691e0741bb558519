//! A snake's head: eyes that follow the apple, a mouth that opens for it, and a tongue.

use super::brush::Brush;
use super::palette::Skin;
use super::point::Point;
use super::serpent::OUTLINE;
use crate::games::snake::{Body, Field};

const PUPIL: &str = "#17202a";
const MOUTH: &str = "#5b1220";
const TONGUE: &str = "#f0587a";
/// The tongue flicks out on one step in this many.
const FLICK_EVERY: u32 = 11;

pub struct Face<'a> {
    body: &'a Body,
    middle: Point,
    forward: Point,
    /// The step to the nearest apple.
    to_apple: Option<Point>,
    /// How far the tongue is out, from 0 to 1.
    flick: f64,
}

impl<'a> Face<'a> {
    /// `recoil` is how far a crashed snake's head is pushed on into what it hit.
    pub fn new(field: &Field, body: &'a Body, glide: f64, recoil: f64) -> Self {
        let (heading, next) = (Point::step(body.head().heading), Point::step(body.next_heading()));
        let mut middle = Point::from(body.head().cell) + heading * (glide - 1.0);
        let before =
            body.segments().iter().nth(1).map_or(heading, |neck| Point::step(neck.heading));
        let mut forward = (before + (heading - before) * (1.6 * glide).min(1.0)).unit();
        if body.has_crashed() {
            (middle, forward) = (middle + next * recoil, next);
        }
        let apples = field.apples().iter().chain(field.just_eaten().iter().filter(|_| glide < 1.0));
        let to_apple = apples
            .map(|apple| Point::from(apple.cell) - middle)
            .reduce(|one, other| if one.length() < other.length() { one } else { other });
        let is_flicking = field.steps() % FLICK_EVERY == 2;
        let flick = if is_flicking { 4.0 * glide * (1.0 - glide) } else { 0.0 };
        Self { body, middle, forward, to_apple, flick }
    }

    pub fn paint(&self, brush: &Brush, skin: &Skin) {
        let gape = self.gape();
        if gape == 0.0 && self.flick > 0.0 && brush.palette.has_effects {
            let fork = 0.5 + 0.35 * self.flick;
            let prong = |side| [self.at(fork, 0.0), self.at(fork + 0.14, side)];
            brush.lines(
                &[[self.middle, self.at(fork, 0.0)], prong(-0.1), prong(0.1)],
                0.08,
                TONGUE,
            );
        }
        let jaw = self.at(0.1 + 0.2 * gape, 0.0);
        for (colour, outline) in [(&skin.outline, OUTLINE / 2.0), (&skin.head, 0.0)] {
            brush.disc(jaw, 0.37 + 0.1 * gape + outline, colour);
            brush.disc(self.at(-0.05, 0.0), 0.42 + outline, colour);
            for side in [-0.29, 0.29] {
                brush.disc(self.at(-0.1, side), 0.25 + outline, colour);
            }
        }
        if gape > 0.0 {
            brush.disc(jaw, 0.38 * gape, MOUTH);
            brush.disc(jaw, 0.2 * gape, TONGUE);
            for side in [-0.19, 0.19] {
                brush.disc(self.at(0.31, side), 0.08 * gape, "#fff");
            }
            brush.disc(self.at(-0.07, 0.0), 0.42, &skin.head);
        }
        for side in [-1.0, 1.0] {
            brush.disc(self.at(0.32 - 0.1 * gape, side * 0.11), 0.035, PUPIL);
            self.paint_eye(brush, self.at(-0.1, side * 0.29));
        }
    }

    fn paint_eye(&self, brush: &Brush, eye: Point) {
        brush.disc(eye, 0.2, "#fff");
        if self.body.has_crashed() {
            let stroke = |way: Point| [eye - way, eye + way];
            let way = Point { x: 0.08, y: 0.08 };
            return brush.lines(&[stroke(way), stroke(way.sideways())], 0.07, PUPIL);
        }
        // A waiting turn comes first, so that the eyes answer a key before the snake can.
        let is_turning = self.body.next_heading() != self.body.head().heading;
        let gaze =
            self.to_apple.filter(|_| !is_turning).unwrap_or(Point::step(self.body.next_heading()));
        brush.disc(eye + gaze.unit() * 0.08, 0.115, PUPIL);
    }

    /// How wide the mouth is, from 0 to 1. It opens as an apple ahead draws near, and shuts on it.
    fn gape(&self) -> f64 {
        let is_ahead = |way: &Point| way.along(self.forward) > 0.6 * way.length();
        let apple = self.to_apple.filter(is_ahead).filter(|_| !self.body.has_crashed());
        apple.map(Point::length).map_or(0.0, |gap| (3.0 - gap).min(3.0 * gap).clamp(0.0, 1.0))
    }

    fn at(&self, ahead: f64, aside: f64) -> Point {
        self.middle + self.forward * ahead + self.forward.sideways() * aside
    }
}
