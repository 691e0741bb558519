//! A snake's circles as a repeating pattern. A straight run is then one rectangle, and a long snake
//! paints over ten times faster than circle by circle.

use web_sys::CanvasPattern;

use super::brush::{Brush, Point};
use super::palette::Skin;

pub struct Beads(CanvasPattern);

impl Beads {
    pub fn new(brush: &Brush, skin: &Skin) -> Option<Self> {
        let (tile, tile_brush) = brush.layer(1, 1)?;
        let middle = Point { x: 0.5, y: 0.5 };
        tile_brush.disc(middle, 0.46, &skin.body);
        tile_brush.disc(middle, 0.2, &skin.spots);
        brush.pattern(&tile).map(Self)
    }

    /// Circles one cell apart along a line of right angles, the first `lead` from its start.
    pub fn string(&self, brush: &Brush, line: &[Point], mut lead: f64) {
        const ROUNDING: f64 = 1e-6;
        let runs = line.iter().zip(&line[1..]).filter_map(|(from, to)| {
            let length = (to.x - from.x).abs() + (to.y - from.y).abs();
            let count = (length - lead + ROUNDING).floor() + 1.0;
            let along = |distance: f64| {
                let share = distance / length.max(ROUNDING);
                from.by((to.x - from.x) * share, (to.y - from.y) * share)
            };
            let run = [along(lead), along(lead + count - 1.0)];
            lead += count - length;
            (count >= 1.0).then_some(run)
        });
        brush.tile(&self.0, runs);
    }
}
