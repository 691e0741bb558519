//! Paints a game of Snake. Everything is measured in cells.

mod apples;
mod beads;
mod brush;
mod effects;
mod ground;
mod palette;
mod serpent;

use std::rc::Rc;

use crate::games::snake::{Board, Cell, Snake};
use web_sys::{CanvasPattern, HtmlCanvasElement};

use self::beads::Beads;
use self::brush::{Brush, Point};
use self::effects::Effects;
use self::palette::Palette;
use self::serpent::Shape;
use crate::browser::window;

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
    /// The squares, walls and portals, which are painted once.
    ground: CanvasPattern,
    /// For each snake.
    beads: Vec<Beads>,
    shapes: Vec<Shape>,
    /// The round and step last painted, and whether it was a crash.
    painted_step: Option<(u32, u32, bool)>,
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
        let cell = (fitting * pixel_ratio).max(1.0) as u32;

        // The browser prints the fraction, which spares the app Rust's float formatting.
        let width = js_sys::Number::from(f64::from(cell) * columns / pixel_ratio);
        let width = String::from(width.to_string_with_radix(10).ok()?) + "px";
        canvas.style().set_property("width", &width).ok()?;
        canvas.class_list().toggle_with_force("open-edged", board.wraps).ok()?;

        let palette = Rc::new(Palette::of(&window().get_computed_style(canvas).ok()??));
        let cells = [board.columns(), board.rows()].map(u32::from);
        let brush = Brush::new(canvas, cells, cell, Rc::clone(&palette))?;
        let (ground, ground_brush) = brush.layer(cells[0], cells[1])?;
        ground::paint(&ground_brush, board);
        let beads =
            palette.skins.iter().map(|skin| Beads::new(&brush, skin)).collect::<Option<_>>()?;
        Some(Self {
            ground: brush.pattern(&ground)?,
            brush,
            beads,
            shapes: Vec::new(),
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
            self.shapes = field.bodies().iter().map(Shape::of).collect();
            // A new painter, after a resize, must not replay what has already happened.
            if painted_step.is_some() && brush.palette.has_effects {
                self.effects.start(game, now);
            }
        }

        let far_corner = Cell::new(field.board().rows() - 1, field.board().columns() - 1);
        brush.tile(&self.ground, [[Cell::new(0, 0).into(), far_corner.into()]].into_iter());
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
            serpent::paint_body(
                brush,
                body,
                &self.shapes[player],
                (skin, &self.beads[player]),
                glide,
            );
            serpent::paint_head(brush, body, skin, glide, self.effects.recoil(now));
        }
        ground::paint_portals(brush, field.board());
        self.effects.paint(brush, now)
    }

    fn paint_ghost(&self, ghost: &Snake, glide: f64) {
        let (body, skin) = (&ghost.field().bodies()[0], &self.brush.palette.skins[1]);
        self.brush.faintly(&|brush| {
            serpent::paint_body(brush, body, &Shape::of(body), (skin, &self.beads[1]), glide);
            serpent::paint_head(brush, body, skin, glide, 0.0);
        });
    }
}

fn paint_plan(brush: &Brush, head: Cell, plan: &[Cell]) {
    if !plan.is_empty() {
        let way: Vec<Point> = [head].iter().chain(plan).map(|&cell| cell.into()).collect();
        brush.line(&way, 0.13, &brush.palette.skins[1].body);
    }
}
