//! Paints a game of Snake. Everything is measured in cells.

mod apples;
mod brush;
mod effects;
mod face;
mod ground;
mod palette;
mod point;
mod serpent;
mod spine;

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use self::brush::Brush;
use self::effects::Effects;
use self::face::Face;
use self::palette::Palette;
use self::point::Point;
use self::spine::Spine;
use super::turning::Turning;
use crate::browser::{document, window};
use crate::games::snake::{Board, Cell, Snake};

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
    pub ghost: Option<&'a Snake>,
    /// The cells that the autopilot means to take next.
    pub plan: &'a [Cell],
}

pub struct Painter {
    brush: Brush,
    /// The squares and walls, which are painted once.
    ground: HtmlCanvasElement,
    /// For each snake.
    spines: Vec<Spine>,
    /// The round and step last painted, and whether it was a crash.
    painted_step: Option<(u32, u32, bool)>,
    pixel_ratio: f64,
    effects: Effects,
}

impl Painter {
    /// Makes the canvas as large as its parent allows with a whole number of device pixels to a
    /// cell, which keeps it sharp at any density.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "small and whole")]
    pub fn new(canvas: &HtmlCanvasElement, board: &Board, turning: Turning) -> Option<Self> {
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

        let palette = Rc::new(Palette::of(&window().get_computed_style(canvas).ok()??));
        let ground: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        ground::paint(&Brush::new(&ground, (board, turning), cell, Rc::clone(&palette))?, board);
        Some(Self {
            brush: Brush::new(canvas, (board, turning), cell, palette)?,
            ground,
            spines: Vec::new(),
            painted_step: None,
            pixel_ratio,
            effects: Effects::default(),
        })
    }

    pub fn suits(&self, pixel_ratio: f64) -> bool {
        (self.pixel_ratio - pixel_ratio).abs() < f64::EPSILON
    }

    /// Paints one frame, and says whether an effect needs another.
    pub fn paint(&mut self, game: &Snake, extras: Extras, Moment { now, glide }: Moment) -> bool {
        let (brush, field) = (&self.brush, game.field());
        let step = (game.round(), field.steps(), field.has_crash());
        let painted_step = self.painted_step.replace(step);
        if painted_step != Some(step) {
            self.spines = field.bodies().iter().map(Spine::of).collect();
            // A new painter, after a resize, must not replay what has already happened.
            if painted_step.is_some() && brush.palette.has_effects {
                self.effects.start(game, now);
            }
        }

        brush.copy(&self.ground);
        paint_plan(brush, field.bodies()[0].head().cell, extras.plan);
        if let Some(ghost) = extras.ghost {
            self.paint_ghost(
                ghost,
                if ghost.field().steps() == field.steps() { glide } else { 1.0 },
            );
        }
        apples::paint(brush, field, glide);
        for (player, body) in field.bodies().iter().enumerate() {
            let skin = &brush.palette.skins[player];
            serpent::paint(
                brush,
                &self.spines[player],
                skin,
                glide,
                &self.effects.bulges(player, now),
            );
            Face::new(field, body, glide, self.effects.recoil(now)).paint(brush, skin);
        }
        ground::paint_portals(brush, field.board());
        self.effects.paint(brush, now)
    }

    fn paint_ghost(&self, ghost: &Snake, glide: f64) {
        let (body, skin) = (&ghost.field().bodies()[0], &self.brush.palette.ghost);
        serpent::paint(&self.brush, &Spine::of(body), skin, glide, &[]);
        Face::new(ghost.field(), body, glide, 0.0).paint(&self.brush, skin);
    }
}

fn paint_plan(brush: &Brush, head: Cell, plan: &[Cell]) {
    let steps = [head].into_iter().chain(plan.iter().copied()).zip(plan);
    let way: Vec<[Point; 2]> = steps.map(|(from, &to)| [from.into(), to.into()]).collect();
    brush.lines(&way, 0.13, &brush.palette.skins[1].body);
}
