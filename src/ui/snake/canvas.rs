//! The board's canvas: its size, and when it is drawn. Frames only draw; they never move the game.

use leptos::html::Canvas;
use leptos::prelude::*;
use recess::games::snake::{Cell, Snake};
use recess::games::{Phase, Session};

use super::ghost::Ghost;
use super::length;
use super::paint::{Extras, Moment, Painter};
use crate::browser::watch::{self, SizeWatcher};
use crate::browser::{clock, window};
use crate::ui::play::Live;
use crate::ui::reactive::{derived, effect, follow, keep};

#[derive(Clone, Copy)]
struct Easel {
    live: Live<Snake>,
    ghost: Option<Ghost>,
    plan: Option<StoredValue<Vec<Cell>>>,
    canvas: NodeRef<Canvas>,
    painter: StoredValue<Option<Painter>, LocalStorage>,
    awaits_frame: StoredValue<bool>,
}

pub fn board(
    live: Live<Snake>,
    ghost: Option<Ghost>,
    plan: Option<StoredValue<Vec<Cell>>>,
) -> AnyView {
    let canvas = NodeRef::<Canvas>::new();
    let easel = Easel {
        live,
        ghost,
        plan,
        canvas,
        painter: StoredValue::new_local(None),
        awaits_frame: StoredValue::new(false),
    };
    effect(move || {
        // At once as well as on the watcher's first report, or the board would be seen to jump.
        easel.fit();
        let yard = canvas.get_untracked().and_then(|canvas| canvas.parent_element());
        keep(yard.and_then(|yard| SizeWatcher::new(&yard, move || easel.fit())));
    });
    for query in ["(prefers-color-scheme: dark)", "(prefers-reduced-motion)"] {
        keep(watch::on_media_change(query, move || easel.fit()));
    }
    let beats = live.watch(Snake::beats);
    effect(move || {
        live.play.status.track();
        follow(beats);
        easel.request_frame();
    });

    let (label, step) = live.peek(|game| {
        let board = game.field().board();
        (
            format!("The board: {} rows by {} columns", board.rows(), board.columns()),
            game.deal().step,
        )
    });
    // In an application, a screen reader leaves the arrow keys to the page.
    let (role, tab_index) =
        if live.play.is_by_move() { ("application", "0") } else { ("img", "-1") };
    let head = |player: usize| {
        live.watch(move |game| {
            game.field()
                .bodies()
                .get(player)
                .map(|body| body.head().cell.to_string())
                .unwrap_or_default()
        })
    };
    let apple = live
        .watch(|game| game.field().apple().map(|apple| apple.cell.to_string()).unwrap_or_default());
    view! {
        <canvas
            node_ref=canvas
            role=role
            aria-label=label
            aria-describedby=live.play.is_by_move().then_some("feedback")
            tabindex=tab_index
            data-autofocus=""
            data-testid="board"
            data-head=head(0)
            data-second-head=head(1)
            data-ghost-head=derived(move || ghost.map(Ghost::head).unwrap_or_default())
            data-plan=live.watch(move |_| plan.map_or(0, |plan| plan.read_value().len()).to_string())
            data-apple=apple
            data-length=live.watch(|game| length(game).to_string())
            data-step-ms=step.to_string()
        ></canvas>
    }
    .into_any()
}

impl Easel {
    /// Sizes the canvas to its yard and draws it, in the colours now in force.
    fn fit(self) {
        let Some(canvas) = self.canvas.get_untracked() else { return };
        self.painter.set_value(self.live.peek(|game| Painter::new(&canvas, game.field().board())));
        self.draw();
    }

    fn request_frame(self) {
        if !std::mem::replace(&mut *self.awaits_frame.write_value(), true) {
            request_animation_frame(move || {
                // A frame that comes after the screen was left finds nothing to set, and is the last.
                if self.awaits_frame.try_set_value(false).is_none() {
                    self.draw();
                }
            });
        }
    }

    fn draw(self) {
        // Moving to a display of another density resizes nothing, so only this would notice.
        let ratio = window().device_pixel_ratio();
        if self.painter.read_value().as_ref().is_some_and(|painter| !painter.suits(ratio)) {
            return self.fit();
        }
        let session = self.live.session.read_untracked();
        let now = clock::precise_now();
        let moment =
            Moment { now, glide: glide(&session, now - self.live.play.ticked_at.get_value()) };
        let ghost = self.ghost.map(|ghost| ghost.0.read_untracked());
        let ghost = ghost.as_ref().map(|ghost| ghost.game());
        let plan = self.plan.map(|plan| plan.read_value());
        let extras = Extras { ghost, plan: plan.as_deref().map_or(&[], Vec::as_slice) };
        let has_effects = self
            .painter
            .write_value()
            .as_mut()
            .is_some_and(|painter| painter.paint(session.game(), extras, moment));
        let is_sliding = if session.is_by_move() {
            moment.glide < 1.0
        } else {
            session.phase() == Phase::Playing
        };
        if has_effects || is_sliding {
            self.request_frame();
        }
    }
}

/// How far the snake has slid into the cells that the last step gave it, from 0 to 1.
fn glide(session: &Session<Snake>, since_tick: f64) -> f64 {
    let game = session.game();
    let since_step = f64::from(session.record().elapsed - game.stepped_at());
    let ahead = match session.phase() {
        _ if game.field().steps() == 0 => return 1.0,
        Phase::Over => return 1.0,
        _ if session.is_by_move() => since_tick,
        Phase::Playing if session.count_in() == 0 => since_tick,
        _ => 0.0,
    };
    ((since_step + ahead) / f64::from(game.deal().step)).clamp(0.0, 1.0)
}
