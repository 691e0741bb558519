//! A few shapes in the theme's colours.

use std::f64::consts::TAU;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::palette::Palette;
use super::point::Point;
use crate::games::snake::{Board, Direction};
use crate::ui::snake::turning::Turning;

pub struct Brush {
    pub(super) context: CanvasRenderingContext2d,
    pub palette: Rc<Palette>,
    turning: Turning,
}

/// Canvas calls fail only on a negative radius or a broken image, so their results are dropped.
impl Brush {
    /// Sizes a canvas for a board. The brush works in the board's cells, however it is turned.
    pub fn new(
        canvas: &HtmlCanvasElement,
        (board, turning): (&Board, Turning),
        cell_pixels: u32,
        palette: Rc<Palette>,
    ) -> Option<Self> {
        let [width, height] = turning.size(board).map(|cells| u32::from(cells) * cell_pixels);
        canvas.set_width(width);
        canvas.set_height(height);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let cell = f64::from(cell_pixels);
        let _ = if turning.is_turned {
            context.set_transform(0.0, cell, -cell, 0.0, width.into(), 0.0)
        } else {
            context.set_transform(cell, 0.0, 0.0, cell, 0.0, 0.0)
        };
        context.set_line_cap("round");
        context.set_line_join("round");
        Some(Self { context, palette, turning })
    }

    /// A step across and down the screen, for what stays upright on a turned board.
    pub fn upright(&self, across: f64, down: f64) -> Point {
        let way = |direction| Point::step(self.turning.on_board(direction));
        way(Direction::Right) * across + way(Direction::Down) * down
    }

    /// Covers the canvas with another of the same size.
    pub fn copy(&self, layer: &HtmlCanvasElement) {
        self.context.save();
        let _ = self.context.reset_transform();
        let _ = self.context.draw_image_with_html_canvas_element(layer, 0.0, 0.0);
        self.context.restore();
    }

    pub fn faintly(&self, paint: &dyn Fn()) {
        self.context.set_global_alpha(0.2);
        paint();
        self.context.set_global_alpha(1.0);
    }

    /// A square about a point.
    pub fn square(&self, middle: Point, side: f64, colour: &str) {
        self.context.set_fill_style_str(colour);
        self.context.fill_rect(middle.x - side / 2.0, middle.y - side / 2.0, side, side);
    }

    pub fn disc(&self, middle: Point, radius: f64, colour: &str) {
        self.context.begin_path();
        let _ = self.context.arc(middle.x, middle.y, radius, 0.0, TAU);
        self.context.set_fill_style_str(colour);
        self.context.fill();
    }

    /// A share of a circle's outline, clockwise.
    pub fn ring(&self, middle: Point, radius: f64, share: f64, width: f64, colour: &str) {
        self.context.begin_path();
        let _ = self.context.arc(middle.x, middle.y, radius, -TAU / 4.0, TAU * (share - 0.25));
        self.stroke(width, colour);
    }

    /// Straight lines with round ends, in one stroke.
    pub fn lines(&self, lines: &[[Point; 2]], width: f64, colour: &str) {
        self.context.begin_path();
        for [from, to] in lines {
            self.context.move_to(from.x, from.y);
            self.context.line_to(to.x, to.y);
        }
        self.stroke(width, colour);
    }

    fn stroke(&self, width: f64, colour: &str) {
        self.context.set_line_width(width);
        self.context.set_stroke_style_str(colour);
        self.context.stroke();
    }
}
