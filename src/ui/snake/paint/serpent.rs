//! A snake: a string of circles sliding along the cells that it holds.

use recess::games::snake::{Body, Direction};

use super::beads::Beads;
use super::brush::{Brush, Point};
use super::palette::Skin;

/// `recoil` is how far a crashed snake's head is pushed on into what it hit.
pub fn paint(brush: &Brush, body: &Body, skin: &Skin, beads: &Beads, glide: f64, recoil: f64) {
    let head = Point::from(body.head().cell).towards(body.head().heading, glide - 1.0);
    trace(body, head, glide, |line, lead| {
        brush.line(line, 0.56, &skin.body);
        beads.string(brush, line, lead);
    });
    let facing = body.next_heading();
    let push = if body.has_crashed() { recoil } else { 0.0 };
    paint_head(brush, head.towards(facing, push), facing, skin, body.has_crashed());
}

/// Gives a line for each stretch between open edges or portals, with a point at each corner, and
/// how far along it the first circle lies.
fn trace(body: &Body, head: Point, glide: f64, stretch: impl Fn(&[Point], f64)) {
    let (mut line, mut lead) = (vec![head], 0.0);
    let mut ahead = body.head();
    let mut tail = Point::from(ahead.cell);
    let trail = body.segments().iter().copied().chain(body.vacated()).enumerate().skip(1);
    for (index, segment) in trail {
        let leaving = |distance| Point::from(segment.cell).towards(ahead.heading, distance);
        if segment.cell.beside(ahead.heading) != ahead.cell {
            let is_end = index == body.segments().len();
            let reach = if is_end { glide - 1.0 } else { -1.0 };
            line.push(Point::from(ahead.cell).towards(ahead.heading, reach));
            stretch(&line, lead);
            (line, lead) = (vec![leaving(1.0)], 1.0 - glide);
        }
        // The tail is part of the way out of the cell that it has vacated.
        tail = leaving(if index == body.segments().len() { glide } else { 0.0 });
        if segment.heading != ahead.heading {
            line.push(tail);
        }
        ahead = segment;
    }
    line.push(tail);
    stretch(&line, lead);
    if body.vacated().is_none() {
        // The circle that the snake has just grown stays put while the rest slide on.
        stretch(&[tail, tail], 0.0);
    }
}

/// The eyes look where the next step will go, so they answer a key before the snake can.
fn paint_head(brush: &Brush, middle: Point, facing: Direction, skin: &Skin, is_dazed: bool) {
    const PUPIL: &str = "#17202a";
    brush.disc(middle, 0.5, &skin.head);
    let sideways = Direction::ALL[(facing as usize + 1) % 4];
    for side in [-0.25, 0.25] {
        let eye = middle.towards(facing, 0.2).towards(sideways, side);
        brush.disc(eye, 0.19, "#fff");
        if is_dazed {
            brush.line(&[eye.by(-0.08, -0.08), eye.by(0.08, 0.08)], 0.06, PUPIL);
            brush.line(&[eye.by(-0.08, 0.08), eye.by(0.08, -0.08)], 0.06, PUPIL);
        } else {
            brush.disc(eye.towards(facing, 0.07), 0.1, PUPIL);
        }
    }
}
