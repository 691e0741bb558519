//! A snake's body: one smooth shape that tapers to the tail.

use std::ops::Range;

use super::brush::Brush;
use super::palette::Skin;
use super::spine::Spine;

const WIDTH: f64 = 0.74;
const TIP_WIDTH: f64 = 0.3;
/// What the outline adds to a width.
pub const OUTLINE: f64 = 0.11;
const LONGEST_TAPER: f64 = 9.0;
/// A line has one width, so the taper is made of this many.
const TAPER_PIECES: u8 = 20;
const MARK_SPACING: f64 = 0.9;

/// A lump on its way down a snake.
#[derive(Clone, Copy)]
pub struct Bulge {
    pub from_head: f64,
    /// What it adds to the snake's width.
    pub size: f64,
}

pub fn paint(brush: &Brush, spine: &Spine, skin: &Skin, glide: f64, bulges: &[Bulge]) {
    let extent = spine.extent(glide);
    let pieces = pieces(&extent);
    for (colour, outline) in [(&skin.outline, OUTLINE), (&skin.body, 0.0)] {
        for (distances, width) in &pieces {
            brush.lines(&spine.lines(distances), width + outline, colour);
            for bulge in bulges {
                let middle = extent.start + bulge.from_head;
                if distances.contains(&middle) {
                    // Several lengths of it, so that it swells gently.
                    for (reach, share) in [(0.1, 1.0), (0.22, 0.75), (0.33, 0.5), (0.43, 0.25)] {
                        let around =
                            (middle - reach).max(extent.start)..(middle + reach).min(extent.end);
                        brush.lines(
                            &spine.lines(&around),
                            width + outline + bulge.size * share,
                            colour,
                        );
                    }
                }
            }
        }
    }
    paint_marks(brush, spine, skin, &pieces);
    // Faint coats, each shorter than the last, blend the neck into the head.
    brush.faintly(&|| {
        let neck = (pieces[0].0.end - extent.start).min(1.3);
        for coat in 1..=10 {
            let distances = extent.start..extent.start + neck * f64::from(coat) / 10.0;
            brush.lines(&spine.lines(&distances), WIDTH, &skin.head);
        }
    });
}

/// The body from head to tail, in lengths of one width each.
fn pieces(extent: &Range<f64>) -> Vec<(Range<f64>, f64)> {
    let taper = (0.55 * (extent.end - extent.start)).min(LONGEST_TAPER);
    let mut from = extent.start;
    let piece = |number| {
        let share = f64::from(number) / f64::from(TAPER_PIECES);
        let distances = from..extent.end - taper * (1.0 - share);
        from = distances.end;
        (distances, WIDTH - (WIDTH - TIP_WIDTH) * share * (0.4 + 0.6 * share))
    };
    (0..=TAPER_PIECES).map(piece).collect()
}

/// A band is a short line across the body, and a spot a very short one.
fn paint_marks(brush: &Brush, spine: &Spine, skin: &Skin, pieces: &[(Range<f64>, f64)]) {
    let (reach, thickness) = if skin.has_bands { (0.33, 0.34) } else { (0.01, 0.4) };
    let mut distance = pieces[0].0.start + MARK_SPACING;
    for (distances, width) in pieces {
        let mut marks = Vec::new();
        while distance < distances.end {
            marks.extend(spine.place(distance).map(|(middle, heading)| {
                [-1.0, 1.0].map(|side| middle + heading.sideways() * (side * reach * width))
            }));
            distance += MARK_SPACING;
        }
        brush.lines(&marks, thickness * width, &skin.marks);
    }
}
