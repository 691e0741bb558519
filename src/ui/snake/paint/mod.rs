//! Paints a game of Snake. Everything is measured in cells.

pub mod apples;
mod brush;
mod effects;
mod face;
mod ground;
mod painted;
mod palette;
mod point;
mod serpent;
mod shapes;
mod spine;

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

pub use self::brush::Brush;
use self::effects::Effects;
pub use self::face::Face;
pub use self::painted::Painted;
use self::palette::{Palette, Skin};
pub use self::point::Point;
pub use self::spine::Spine;
use super::turning::Turning;
use crate::browser::{document, window};
use crate::games::snake::{Board, Cell, Field};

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

/// What is painted under the game itself.
#[derive(Clone, Copy)]
pub struct Extras<'a> {
    pub ghost: Option<&'a Field>,
    /// The cells that the autopilot means to take next.
    pub plan: &'a [Cell],
}

pub struct Painter {
    brush: Brush,
    /// The squares and walls, which are painted once.
    ground: HtmlCanvasElement,
    /// For each snake.
    spines: Vec<Spine>,
    painted_beat: Option<u32>,
    pixel_ratio: f64,
    effects: Effects,
}

impl Painter {
    /// Makes the canvas as large as its parent allows with a whole number of device pixels to a
    /// cell, which keeps it sharp at any density.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "small and whole")]
    pub fn new(
        canvas: &HtmlCanvasElement,
        board: &Board,
        turning: Turning,
        skins: &[&str],
    ) -> Option<Self> {
        let room = canvas.parent_element()?.get_bounding_client_rect();
        let pixel_ratio = window().device_pixel_ratio();
        let [columns, rows] = turning.size(board).map(f64::from);
        let fitting = (room.width() / columns).min(room.height() / rows).min(LARGEST_CELL);
        let cell = (fitting * pixel_ratio).max(1.0) as u32;

        // The browser prints the fraction, which spares the app Rust's float formatting.
        let width = js_sys::Number::from(f64::from(cell) * columns / pixel_ratio);
        let width = String::from(width.to_string_with_radix(10).ok()?) + "px";
        canvas.style().set_property("width", &width).ok()?;
        canvas.class_list().toggle_with_force("open-edged", board.wraps).ok()?;

        let palette = Rc::new(Palette::of(&window().get_computed_style(canvas).ok()??, skins));
        let ground: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        ground::paint(&Brush::new(&ground, (board, turning), cell, Rc::clone(&palette))?, board);
        Some(Self {
            brush: Brush::new(canvas, (board, turning), cell, palette)?,
            ground,
            spines: Vec::new(),
            painted_beat: None,
            pixel_ratio,
            effects: Effects::default(),
        })
    }

    pub fn suits(&self, pixel_ratio: f64) -> bool {
        (self.pixel_ratio - pixel_ratio).abs() < f64::EPSILON
    }

    /// Paints one frame, and says whether an effect needs another.
    pub fn paint(
        &mut self,
        game: &impl Painted,
        extras: Extras,
        Moment { now, glide }: Moment,
    ) -> bool {
        let (brush, field) = (&self.brush, game.field());
        let painted_beat = self.painted_beat.replace(game.snake().beats());
        if painted_beat != self.painted_beat {
            self.spines = field.bodies().iter().map(Spine::of).collect();
            // A new painter, after a resize, must not replay what has already happened.
            let is_news = painted_beat.is_some() && brush.palette.has_effects;
            self.effects.follow(game.snake(), is_news.then_some(now));
        }

        brush.copy(&self.ground);
        paint_plan(brush, field.bodies()[0].head().cell, extras.plan);
        if let Some(ghost) = extras.ghost {
            let glide = if ghost.steps() == field.steps() { glide } else { 1.0 };
            paint_apparition(brush, ghost, &brush.palette.ghost, glide);
        }
        game.paint_under(brush, glide);
        for (player, body) in field.bodies().iter().enumerate() {
            let skin = &brush.palette.skins[player];
            let glide = if body.has_crashed() { 1.0 } else { glide };
            serpent::paint(
                brush,
                &self.spines[player],
                skin,
                glide,
                &self.effects.bulges(player, now),
            );
            game.paint_on_body(brush, &self.spines[player], glide);
            Face::new(field, body, glide, self.effects.recoil(now)).paint(brush, skin);
        }
        ground::paint_portals(brush, field.board());
        game.paint_over(brush, glide);
        self.effects.paint(brush, now)
    }
}

/// The first snake of a field, with none of its effects.
pub fn paint_apparition(brush: &Brush, field: &Field, skin: &Skin, glide: f64) {
    let body = &field.bodies()[0];
    serpent::paint(brush, &Spine::of(body), skin, glide, &[]);
    Face::new(field, body, glide, 0.0).paint(brush, skin);
}

fn paint_plan(brush: &Brush, head: Cell, plan: &[Cell]) {
    let steps = [head].into_iter().chain(plan.iter().copied()).zip(plan);
    let way: Vec<[Point; 2]> = steps.map(|(from, &to)| [from.into(), to.into()]).collect();
    brush.lines(&way, 0.13, &brush.palette.skins[1].body);
}
