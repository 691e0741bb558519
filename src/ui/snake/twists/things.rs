//! The shape of each thing that a twist brings, about the middle of its cell.

use crate::games::snake::Direction;
use crate::ui::snake::paint::{Brush, Point};

const INK: &str = "#2b2118";

/// Lines whose ends are given across and down the screen.
fn strokes(brush: &Brush, middle: Point, lines: &[[f64; 4]], width: f64, colour: &str) {
    let line = |it: &[f64; 4]| {
        [middle + brush.upright(it[0], it[1]), middle + brush.upright(it[2], it[3])]
    };
    brush.lines(&lines.iter().map(line).collect::<Vec<_>>(), width, colour);
}

pub fn wall(brush: &Brush, middle: Point, size: f64) {
    brush.square(middle, size, &brush.palette.wall[0]);
    brush.square(middle + brush.upright(0.0, -0.04), 0.8 * size, &brush.palette.wall[1]);
    let mortar =
        [[-0.4, -0.04, 0.4, -0.04], [-0.12, -0.42, -0.12, -0.04], [0.14, -0.04, 0.14, 0.34]];
    strokes(
        brush,
        middle,
        &mortar.map(|line| line.map(|it| it * size)),
        0.07,
        &brush.palette.wall[0],
    );
}

/// It reaches towards the other stones of its statue.
pub fn stone(
    brush: &Brush,
    middle: Point,
    joins: impl Iterator<Item = Direction>,
    is_cracked: bool,
) {
    let limbs: Vec<_> = joins.map(|way| [middle, middle + Point::step(way) * 0.5]).collect();
    for (width, colour) in [(0.88, "#474d57"), (0.72, "#a4abb5")] {
        brush.disc(middle, width / 2.0, colour);
        brush.lines(&limbs, width - 0.2, colour);
    }
    brush.disc(middle + brush.upright(-0.12, -0.12), 0.1, "#d3d8de");
    if is_cracked {
        let crack = [[0.1, -0.3, -0.05, -0.05], [-0.05, -0.05, 0.14, 0.06], [0.14, 0.06, 0.0, 0.3]];
        strokes(brush, middle, &crack, 0.07, "#474d57");
    }
}

pub fn toadstool(brush: &Brush, middle: Point) {
    let cap = middle + brush.upright(0.0, -0.1);
    for (outline, stalk, colour) in [(0.12, INK, INK), (0.0, "#f6ecd4", "#8e3fd4")] {
        strokes(brush, middle, &[[0.0, 0.0, 0.0, 0.3]], 0.24 + outline, stalk);
        strokes(
            brush,
            cap,
            &[
                [-0.24, 0.02, 0.24, 0.02],
                [-0.24, 0.02, -0.08, -0.16],
                [-0.08, -0.16, 0.08, -0.16],
                [0.08, -0.16, 0.24, 0.02],
            ],
            0.32 + outline,
            colour,
        );
    }
    for (across, down) in [(-0.22, 0.02), (0.0, -0.16), (0.2, 0.03)] {
        brush.disc(cap + brush.upright(across, down), 0.07, "#e6ff9c");
    }
}

/// Around an apple that is a portal.
pub fn whirl(brush: &Brush, middle: Point, colour: &str, glide: f64) {
    let pulse = if brush.palette.has_effects { 0.2 * glide * (1.0 - glide) } else { 0.0 };
    brush.disc(middle, 0.62 + pulse, INK);
    brush.disc(middle, 0.57 + pulse, colour);
    brush.disc(middle, 0.44, "#1d1633");
}

pub fn legs(brush: &Brush, middle: Point, glide: f64) {
    let stride = 0.16 + 0.6 * glide * (1.0 - glide);
    let leg = |side: f64| {
        [
            [0.1 * side, 0.25, stride * side, 0.56],
            [stride * side, 0.56, (stride + 0.13) * side, 0.56],
        ]
    };
    for (width, colour) in [(0.16, "#fff"), (0.08, INK)] {
        strokes(brush, middle, &[leg(-1.0), leg(1.0)].concat(), width, colour);
    }
}

pub fn cage(brush: &Brush, middle: Point, colour: &str) {
    let bars = [-0.42, -0.14, 0.14, 0.42].map(|across| [across, -0.42, across, 0.42]);
    let bars =
        [bars.as_slice(), &[[-0.42, -0.42, 0.42, -0.42], [-0.42, 0.42, 0.42, 0.42]]].concat();
    strokes(brush, middle, &bars, 0.15, INK);
    strokes(brush, middle, &bars, 0.08, colour);
}

pub fn key(brush: &Brush, middle: Point, colour: &str) {
    let shank = [[-0.06, -0.06, 0.33, 0.33], [0.33, 0.33, 0.2, 0.46], [0.16, 0.16, 0.04, 0.28]];
    for (width, colour) in [(0.24, INK), (0.13, colour)] {
        strokes(brush, middle, &shank, width, colour);
        brush.ring(middle + brush.upright(-0.2, -0.2), 0.18, 1.0, width, colour);
    }
}

pub fn goal(brush: &Brush, middle: Point, colour: &str) {
    for (radius, colour) in [(0.47, INK), (0.42, colour), (0.28, "#fff"), (0.14, colour)] {
        brush.disc(middle, radius, colour);
    }
}

pub fn packing_case(brush: &Brush, middle: Point, colour: &str) {
    brush.square(middle, 0.92, INK);
    brush.square(middle, 0.82, colour);
    brush.square(middle, 0.58, "#c98f4e");
    strokes(
        brush,
        middle,
        &[[-0.25, -0.25, 0.25, 0.25], [-0.25, 0.25, 0.25, -0.25]],
        0.1,
        "#6d4519",
    );
}

/// Tells one apple's parts from another's without colour.
pub fn numeral(brush: &Brush, middle: Point, count: usize) {
    if count > 0 {
        let corner = middle + brush.upright(0.36, -0.36);
        brush.disc(corner, 0.24, INK);
        brush.text(&count.to_string(), corner, 0.38, "#fff");
    }
}
