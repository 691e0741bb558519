//! A snake: a string of circles sliding along the cells that it holds.

use crate::games::snake::{Body, Direction, Segment};

use super::beads::Beads;
use super::brush::{Brush, Point};
use super::palette::Skin;

/// Two neighbouring segments where the body turns, jumps or ends.
struct Joint {
    ahead: Segment,
    behind: Segment,
    /// Whether `behind` is the cell that the tail is sliding out of.
    is_vacated: bool,
}

impl Joint {
    /// Whether an open edge or a portal lies between them.
    fn is_jump(&self) -> bool {
        self.behind.cell.beside(self.ahead.heading) != self.ahead.cell
    }
}

/// A snake's shape between two steps. It is worked out once a step, so that a frame costs by the
/// snake's corners and not by its length.
pub struct Shape(Vec<Joint>);

impl Shape {
    pub fn of(body: &Body) -> Self {
        let trail: Vec<Segment> = body.segments().iter().copied().chain(body.vacated()).collect();
        let joints = (1..trail.len()).filter_map(|index| {
            let (ahead, behind) = (trail[index - 1], trail[index]);
            let joint = Joint { ahead, behind, is_vacated: index == body.segments().len() };
            (ahead.heading != behind.heading || joint.is_jump() || index + 1 == trail.len())
                .then_some(joint)
        });
        Self(joints.collect())
    }

    /// Gives a line for each stretch between jumps, and how far along it the first circle lies.
    fn trace(&self, head: Point, glide: f64, stretch: impl Fn(&[Point], f64)) {
        let (mut line, mut lead) = (vec![head], 0.0);
        for joint @ Joint { ahead, behind, is_vacated } in &self.0 {
            let short = if *is_vacated { glide } else { 0.0 };
            let leaving = |distance| Point::from(behind.cell).towards(ahead.heading, distance);
            if joint.is_jump() {
                line.push(Point::from(ahead.cell).towards(ahead.heading, short - 1.0));
                stretch(&line, lead);
                (line, lead) = (vec![leaving(1.0)], 1.0 - glide);
            }
            line.push(leaving(short));
        }
        stretch(&line, lead);
        // The circle that the snake has just grown stays put while the rest slide on.
        if let Some(Joint { behind, is_vacated: false, .. }) = self.0.last() {
            stretch(&[behind.cell.into(); 2], 0.0);
        }
    }
}

pub fn paint_body(
    brush: &Brush,
    body: &Body,
    shape: &Shape,
    (skin, beads): (&Skin, &Beads),
    glide: f64,
) {
    shape.trace(head_at(body, glide), glide, |line, lead| {
        brush.line(line, 0.56, &skin.body);
        beads.string(brush, line, lead);
    });
}

/// The eyes look where the next step will go, so they answer a key before the snake can. `recoil`
/// is how far a crashed snake's head is pushed on into what it hit.
pub fn paint_head(brush: &Brush, body: &Body, skin: &Skin, glide: f64, recoil: f64) {
    const PUPIL: &str = "#17202a";
    let facing = body.next_heading();
    let middle =
        head_at(body, glide).towards(facing, if body.has_crashed() { recoil } else { 0.0 });
    brush.disc(middle, 0.5, &skin.head);
    let sideways = Direction::ALL[(facing as usize + 1) % 4];
    for side in [-0.25, 0.25] {
        let eye = middle.towards(facing, 0.2).towards(sideways, side);
        brush.disc(eye, 0.19, "#fff");
        if body.has_crashed() {
            brush.line(&[eye.by(-0.08, -0.08), eye.by(0.08, 0.08)], 0.06, PUPIL);
            brush.line(&[eye.by(-0.08, 0.08), eye.by(0.08, -0.08)], 0.06, PUPIL);
        } else {
            brush.disc(eye.towards(facing, 0.07), 0.1, PUPIL);
        }
    }
}

fn head_at(body: &Body, glide: f64) -> Point {
    Point::from(body.head().cell).towards(body.head().heading, glide - 1.0)
}
