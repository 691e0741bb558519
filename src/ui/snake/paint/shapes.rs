//! What only Snake's variants ask of the brush.

use super::brush::Brush;
use super::point::Point;
use crate::browser::window;
use crate::games::snake::Board;

/// Browsers will not set type smaller than some pixels, so it is set large and scaled down.
const FONT_PIXELS: f64 = 100.0;

impl Brush {
    /// Upright, about a point, and squeezed if it would be much wider than it is tall.
    pub fn text(&self, text: &str, middle: Point, height: f64, colour: &str) {
        let [across, down] =
            [self.upright(1.0, 0.0), self.upright(0.0, 1.0)].map(|it| it * (height / FONT_PIXELS));
        self.transformed([across.x, across.y, down.x, down.y, middle.x, middle.y], &|| {
            self.context.set_font(&format!("800 100px {}", self.style("font-family")));
            self.context.set_text_align("center");
            self.context.set_fill_style_str(colour);
            let _ = self.context.fill_text_with_max_width(
                text,
                0.0,
                0.36 * FONT_PIXELS,
                1.15 * FONT_PIXELS,
            );
        });
    }

    /// Whether the aids to reading ask for them.
    pub fn has_small_letters(&self) -> bool {
        self.style("text-transform") == "lowercase"
    }

    /// Paints with the board turned half round.
    pub fn reflected(&self, board: &Board, paint: &dyn Fn()) {
        self.transformed(
            [-1.0, 0.0, 0.0, -1.0, board.columns().into(), board.rows().into()],
            paint,
        );
    }

    /// A square with round corners.
    pub fn tile(&self, middle: Point, side: f64, colour: &str) {
        let corner = |across: f64, down: f64| middle + Point { x: across, y: down } * (0.36 * side);
        let corners = [corner(-1.0, -1.0), corner(1.0, -1.0), corner(1.0, 1.0), corner(-1.0, 1.0)];
        self.lines(
            &[0, 1, 2, 3].map(|side| [corners[side], corners[(side + 1) % 4]]),
            0.28 * side,
            colour,
        );
        self.square(middle, 0.72 * side, colour);
    }

    fn style(&self, property: &str) -> String {
        let style = self.context.canvas().and_then(|it| window().get_computed_style(&it).ok()?);
        style.and_then(|it| it.get_property_value(property).ok()).unwrap_or_default()
    }

    fn transformed(&self, matrix: [f64; 6], paint: &dyn Fn()) {
        self.context.save();
        let _ = self
            .context
            .transform(matrix[0], matrix[1], matrix[2], matrix[3], matrix[4], matrix[5]);
        paint();
        self.context.restore();
    }
}
