//! A few shapes in the theme's colours.

use std::f64::consts::TAU;

use recess::games::snake::{Cell, Direction};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement};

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

pub struct Skin {
    pub body: String,
    pub spots: String,
    pub head: String,
}

/// The colours that `style/snake.css` gives the board.
pub struct Palette {
    pub squares: [String; 2],
    pub wall: [String; 2],
    pub portals: [String; 4],
    pub skins: [Skin; 2],
    pub apple: String,
    pub golden: String,
    pub has_effects: bool,
}

pub struct Brush {
    pub context: CanvasRenderingContext2d,
    pub palette: Palette,
    cell_pixels: f64,
}

/// Canvas calls fail only on a negative radius or a broken image, so their results are dropped.
impl Brush {
    pub fn new(
        canvas: &HtmlCanvasElement,
        cell_pixels: f64,
        style: &CssStyleDeclaration,
    ) -> Option<Self> {
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.scale(cell_pixels, cell_pixels).ok()?;
        context.set_line_cap("round");
        context.set_line_join("round");
        let token = |name: &str| {
            style.get_property_value(&format!("--{name}")).unwrap_or_default().trim().to_owned()
        };
        let skin = |name: &str| Skin {
            body: token(name),
            spots: token(&format!("{name}-spots")),
            head: token(&format!("{name}-head")),
        };
        let palette = Palette {
            squares: ["square-a", "square-b"].map(token),
            wall: ["wall", "wall-top"].map(token),
            portals: ["portal-a", "portal-b", "portal-c", "portal-d"].map(token),
            skins: ["first-snake", "second-snake"].map(skin),
            apple: token("apple"),
            golden: token("golden"),
            has_effects: token("effects") != "0",
        };
        Some(Self { context, palette, cell_pixels })
    }

    pub fn cover_with(&self, picture: &HtmlCanvasElement) {
        let [width, height] =
            [picture.width(), picture.height()].map(|side| f64::from(side) / self.cell_pixels);
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(picture, 0.0, 0.0, width, height);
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

    /// Discs one cell apart along the last line, the first `lead` from its start. They are dashes
    /// of no length with round ends, so a thousand cost the script no more than one.
    pub fn beads(&self, lead: f64, width: f64, colour: &str) {
        // Safari draws nothing for a dash of exactly no length.
        let dashes = js_sys::Array::of2(&0.001.into(), &0.999.into());
        let _ = self.context.set_line_dash(&dashes);
        self.context.set_line_dash_offset(-lead);
        self.stroke(width, colour);
        let _ = self.context.set_line_dash(&js_sys::Array::new());
    }

    fn stroke(&self, width: f64, colour: &str) {
        self.context.set_line_width(width);
        self.context.set_stroke_style_str(colour);
        self.context.stroke();
    }
}
