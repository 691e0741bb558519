//! Paints a game of Snake. Everything is measured in cells.

mod apples;
mod brush;
mod effects;
mod ground;
mod serpent;

use recess::games::snake::{Board, Snake};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use self::brush::Brush;
use self::effects::Effects;
use crate::browser::{document, window};

/// No cell is drawn wider than this, in CSS pixels, however large the screen.
const LARGEST_CELL: f64 = 72.0;

/// The instant that a frame shows.
#[derive(Clone, Copy)]
pub struct Moment {
    /// The steady clock, which effects run on so that they outlast the game.
    pub now: f64,
    /// How far through its last step the snake is drawn, from 0 to 1.
    pub glide: f64,
}

pub struct Painter {
    brush: Brush,
    /// The squares, walls and portals, which are painted once.
    ground: HtmlCanvasElement,
    pixel_ratio: f64,
    effects: Effects,
}

impl Painter {
    /// Makes the canvas as large as its parent allows with a whole number of device pixels to a
    /// cell, which keeps it sharp at any density.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "small and whole")]
    pub fn new(canvas: &HtmlCanvasElement, board: &Board) -> Option<Self> {
        let room = canvas.parent_element()?.get_bounding_client_rect();
        let pixel_ratio = window().device_pixel_ratio();
        let (columns, rows) = (f64::from(board.columns()), f64::from(board.rows()));
        let fitting = (room.width() / columns).min(room.height() / rows).min(LARGEST_CELL);
        let cell = (fitting * pixel_ratio).floor().max(1.0);

        let ground: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        for layer in [canvas, &ground] {
            layer.set_width((cell * columns) as u32);
            layer.set_height((cell * rows) as u32);
        }
        // The browser prints the fraction, which spares the app Rust's float formatting.
        let width =
            js_sys::Number::from(cell * columns / pixel_ratio).to_string_with_radix(10).ok()?;
        canvas.style().set_property("width", &(String::from(width) + "px")).ok()?;
        canvas.class_list().toggle_with_force("open-edged", board.wraps).ok()?;

        let style = window().get_computed_style(canvas).ok()??;
        ground::paint(&Brush::new(&ground, cell, &style)?, board);
        let brush = Brush::new(canvas, cell, &style)?;
        Some(Self { effects: Effects::new(brush.palette.has_effects), brush, ground, pixel_ratio })
    }

    pub fn suits(&self, pixel_ratio: f64) -> bool {
        (self.pixel_ratio - pixel_ratio).abs() < f64::EPSILON
    }

    /// Paints one frame, and says whether an effect needs another.
    pub fn paint(&mut self, game: &Snake, moment: Moment) -> bool {
        let (brush, field) = (&self.brush, game.field());
        self.effects.notice(game, moment.now);
        brush.cover_with(&self.ground);
        apples::paint(brush, field, moment.glide);
        for (body, skin) in field.bodies().iter().zip(&brush.palette.skins) {
            serpent::paint(brush, body, skin, moment.glide, self.effects.recoil(moment.now));
        }
        ground::paint_portals(brush, field.board());
        self.effects.paint(brush, moment.now)
    }
}
