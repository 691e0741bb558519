//! Ready-made rows of a snake's circles. Copying a straight run from one takes a single call, and
//! a long snake paints over ten times faster than circle by circle.

use recess::games::snake::Board;
use web_sys::HtmlCanvasElement;

use super::brush::{Brush, Point};
use super::palette::Skin;

pub struct Beads {
    across: HtmlCanvasElement,
    down: HtmlCanvasElement,
}

impl Beads {
    pub fn new(brush: &Brush, board: &Board, skin: &Skin) -> Option<Self> {
        let strip = |columns: u32, rows: u32| {
            let (canvas, brush) = brush.layer(columns, rows)?;
            for place in 0..columns * rows {
                let middle = Point { x: f64::from(place % columns), y: f64::from(place / columns) }
                    .by(0.5, 0.5);
                brush.disc(middle, 0.46, &skin.body);
                brush.disc(middle, 0.2, &skin.spots);
            }
            Some(canvas)
        };
        // A run may reach a cell beyond each open edge.
        let longest = u32::from(board.columns().max(board.rows())) + 2;
        Some(Self { across: strip(longest, 1)?, down: strip(1, longest)? })
    }

    /// Circles one cell apart along a line of right angles, the first `lead` from its start.
    pub fn string(&self, brush: &Brush, line: &[Point], mut lead: f64) {
        const ROUNDING: f64 = 1e-6;
        for (from, to) in line.iter().zip(&line[1..]) {
            let length = (to.x - from.x).abs() + (to.y - from.y).abs();
            let count = (length - lead + ROUNDING).floor() + 1.0;
            if count >= 1.0 {
                let along = |distance: f64| {
                    let share = distance / length.max(ROUNDING);
                    from.by((to.x - from.x) * share, (to.y - from.y) * share)
                };
                let (first, last) = (along(lead), along(lead + count - 1.0));
                let corner =
                    Point { x: first.x.min(last.x), y: first.y.min(last.y) }.by(-0.5, -0.5);
                if (to.y - from.y).abs() < ROUNDING {
                    brush.stamp(&self.across, corner, count, 1.0);
                } else {
                    brush.stamp(&self.down, corner, 1.0, count);
                }
            }
            lead += count - length;
        }
    }
}
