//! A few shapes in the theme's colours.

use std::f64::consts::TAU;
use std::rc::Rc;

use crate::games::snake::{Cell, Direction};
use wasm_bindgen::JsCast;
use web_sys::{CanvasPattern, CanvasRenderingContext2d, HtmlCanvasElement};

use super::palette::Palette;
use crate::browser::document;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl From<Cell> for Point {
    /// The middle of the cell.
    fn from(cell: Cell) -> Self {
        Self { x: f64::from(cell.column) + 0.5, y: f64::from(cell.row) + 0.5 }
    }
}

impl Point {
    pub fn by(self, across: f64, down: f64) -> Self {
        Self { x: self.x + across, y: self.y + down }
    }

    pub fn towards(self, direction: Direction, distance: f64) -> Self {
        let (down, across) = direction.offset();
        self.by(f64::from(across) * distance, f64::from(down) * distance)
    }
}

pub struct Brush {
    context: CanvasRenderingContext2d,
    pub palette: Rc<Palette>,
    cell_pixels: u32,
}

/// Canvas calls fail only on a negative radius or a broken image, so their results are dropped.
impl Brush {
    /// Gives a canvas this many cells, and a brush for it.
    pub fn new(
        canvas: &HtmlCanvasElement,
        [columns, rows]: [u32; 2],
        cell_pixels: u32,
        palette: Rc<Palette>,
    ) -> Option<Self> {
        canvas.set_width(columns * cell_pixels);
        canvas.set_height(rows * cell_pixels);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.scale(cell_pixels.into(), cell_pixels.into()).ok()?;
        context.set_line_cap("round");
        context.set_line_join("round");
        Some(Self { context, palette, cell_pixels })
    }

    /// An unseen canvas at the same scale, for what is painted once and then copied.
    pub fn layer(&self, columns: u32, rows: u32) -> Option<(HtmlCanvasElement, Self)> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        let brush =
            Self::new(&canvas, [columns, rows], self.cell_pixels, Rc::clone(&self.palette))?;
        Some((canvas, brush))
    }

    pub fn pattern(&self, tile: &HtmlCanvasElement) -> Option<CanvasPattern> {
        self.context.create_pattern_with_html_canvas_element(tile, "repeat").ok()?
    }

    /// Lays a pattern over the cells from one point to another, for each pair. Each run starts on
    /// a whole pixel, so that it stays sharp.
    pub fn tile(&self, pattern: &CanvasPattern, runs: impl Iterator<Item = [Point; 2]>) {
        let cell = f64::from(self.cell_pixels);
        let pixels = |cells: f64| (cells * cell + 0.5).floor();
        self.context.set_fill_style_canvas_pattern(pattern);
        for [one, other] in runs {
            let (x, y) = (pixels(one.x.min(other.x) - 0.5), pixels(one.y.min(other.y) - 0.5));
            let (width, height) = ((one.x - other.x).abs() + 1.0, (one.y - other.y).abs() + 1.0);
            let _ = self.context.set_transform(1.0, 0.0, 0.0, 1.0, x, y);
            self.context.fill_rect(0.0, 0.0, pixels(width), pixels(height));
        }
        let _ = self.context.set_transform(cell, 0.0, 0.0, cell, 0.0, 0.0);
    }

    pub fn faintly(&self, paint: &dyn Fn(&Self)) {
        self.context.set_global_alpha(0.28);
        paint(self);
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

    /// A share of a circle's outline, clockwise from the top.
    pub fn ring(&self, middle: Point, radius: f64, share: f64, width: f64, colour: &str) {
        self.context.begin_path();
        let _ = self.context.arc(middle.x, middle.y, radius, -TAU / 4.0, TAU * (share - 0.25));
        self.stroke(width, colour);
    }

    pub fn line(&self, points: &[Point], width: f64, colour: &str) {
        self.context.begin_path();
        for point in points {
            self.context.line_to(point.x, point.y);
        }
        self.stroke(width, colour);
    }

    fn stroke(&self, width: f64, colour: &str) {
        self.context.set_line_width(width);
        self.context.set_stroke_style_str(colour);
        self.context.stroke();
    }
}
