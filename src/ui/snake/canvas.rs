//! The board's canvas: its size, and when it is drawn. Frames only draw; they never move the game.

use leptos::html::Canvas;
use leptos::prelude::*;
use web_sys::Element;

use super::ghost::Ghost;
use super::paint::{Extras, Moment, Painter};
use super::scene::Scene;
use super::turning::Turning;
use crate::browser::clock;
use crate::browser::watch::{self, SizeWatcher};
use crate::choice::Choice;
use crate::games::snake::Cell;
use crate::games::{Phase, Session};
use crate::records::{Ground, Skin};
use crate::ui::context::{FocusRank, focus_target, use_settings};
use crate::ui::messages::t;
use crate::ui::play::LiveGame;

#[component]
pub fn BoardCanvas<G: Scene>(
    game: LiveGame<G>,
    /// The way that the snake means to go.
    #[prop(optional)]
    plan: StoredValue<Vec<Cell>>,
    /// Run when the board turns to suit a new shape of screen.
    #[prop(optional, into)]
    on_turn: Option<Callback<()>>,
) -> impl IntoView {
    let ghost = use_context::<Ghost<G>>();
    let (canvas, painter) = (NodeRef::<Canvas>::new(), StoredValue::new_local(None));
    let turning = RwSignal::new(game.peek(|game| Turning::now(game.field().board())));
    Surface { game, ghost, plan, canvas, painter, turning, awaits_frame: StoredValue::new(false) }
        .keep_drawn();
    Effect::watch(move || turning.get(), move |_, _, _| on_turn.map(|it| it.run(())), false);

    let label = game.select(move |game| {
        let [columns, rows] = turning.get().size(game.field().board());
        t!("snake-board-label", rows = rows, columns = columns)
    });
    // In an application, a screen reader leaves the arrow keys to the page.
    let role = if game.play.is_by_move() { "application" } else { "img" };
    let is_steered = move |rules: &G| game.play.is_by_move() && rules.outcome().is_none();
    let tab_index =
        game.select(move |game| String::from(if is_steered(game) { "0" } else { "-1" }));
    let cell = |find: fn(&G) -> Option<Cell>| {
        game.select(move |game| find(game).map(|cell| cell.to_string()).unwrap_or_default())
    };
    view! {
        <canvas
            node_ref=canvas
            role=role
            aria-label=label
            aria-describedby=game.play.is_by_move().then_some("feedback")
            tabindex=tab_index
            data-testid="board"
            data-turned=move || turning.get().is_turned.then_some("")
            class=if game.play.is_by_move() { "by-move" } else { "" }
            class:crashed=game.select(|game| game.field().has_crash())
            data-head=cell(|game| Some(game.field().bodies().first()?.head().cell))
            data-second-head=cell(G::second_head)
            data-ghost-head=Memo::new(move |_| ghost.and_then(Ghost::head).unwrap_or_default())
            data-plan=game.select(move |_| plan.read_value().len().to_string())
            data-apple=cell(|game| Some(game.field().apple()?.cell))
            data-length=game.select(|game| game.length().to_string())
            data-step-ms=game.peek(|game| game.snake().deal().step.to_string())
            use:focus_target=FocusRank::Input
        ></canvas>
    }
}

/// The canvas, with all that is drawn on it.
struct Surface<G: Scene> {
    game: LiveGame<G>,
    ghost: Option<Ghost<G>>,
    plan: StoredValue<Vec<Cell>>,
    canvas: NodeRef<Canvas>,
    painter: StoredValue<Option<Painter>, LocalStorage>,
    turning: RwSignal<Turning>,
    awaits_frame: StoredValue<bool>,
}

impl<G: Scene> Clone for Surface<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Scene> Copy for Surface<G> {}

impl<G: Scene> Surface<G> {
    /// Draws again whenever the game moves, or the room or the colours change.
    fn keep_drawn(self) {
        let settings = use_settings();
        Effect::new(move || {
            // Several snakes are told apart by their colours.
            let is_versus = self.game.peek(|game| game.field().bodies().len() > 1);
            let skin = if is_versus { Skin::Green } else { settings.preference() };
            let looks =
                [("data-skin", skin.id()), ("data-ground", settings.preference::<Ground>().id())];
            for (attribute, id) in looks {
                self.canvas.get_untracked().map(|canvas| canvas.set_attribute(attribute, id));
            }
            self.ghost.inspect(|ghost| ghost.is_shown.track());
            self.fit();
        });
        Effect::new(move || {
            let yard = self.canvas.get_untracked().and_then(|canvas| canvas.parent_element());
            StoredValue::new_local(yard.and_then(|yard| self.follow_size(&yard)));
        });
        for query in ["(prefers-color-scheme: dark)", "(prefers-reduced-motion)"] {
            StoredValue::new_local(watch::on_media_change(query, move || self.fit()));
        }
        let (status, beats) =
            (self.game.play.status, self.game.select(|game| game.snake().beats()));
        Effect::watch(
            move || (status.get(), beats.get()),
            move |_, _, _| self.request_frame(),
            true,
        );
    }

    /// A watcher begins by reporting the size as it is, which is drawn already.
    fn follow_size(self, yard: &Element) -> Option<SizeWatcher> {
        let size = |yard: &Element| (yard.client_width(), yard.client_height());
        let (watched, drawn) = (yard.clone(), StoredValue::new(Some(size(yard))));
        SizeWatcher::new(yard, move || {
            if drawn.write_value().take() != Some(size(&watched)) {
                self.fit();
            }
        })
    }

    /// Sizes the canvas to its yard and draws it, in the colours now in force.
    fn fit(self) {
        let Some(canvas) = self.canvas.get_untracked() else { return };
        let now = self.game.peek(|game| Turning::now(game.field().board()));
        self.painter.set_value(
            self.game.peek(|game| Painter::new(&canvas, game.field().board(), now, G::SKINS)),
        );
        self.turning.maybe_update(|turning| std::mem::replace(turning, now) != now);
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
        let session = self.game.session.read_untracked();
        let moment = Moment {
            now: clock::precise_now(),
            glide: glide(&session, self.game.play.since_tick()),
        };
        let ghost = self.ghost.filter(|ghost| ghost.is_shown.get_untracked());
        let ghost = ghost.map(|ghost| ghost.session.read_untracked());
        let ghost = ghost.as_ref().map(|ghost| ghost.game().field());
        let plan = self.plan.read_value();
        let extras = Extras { ghost, plan: &plan };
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
fn glide<G: Scene>(session: &Session<G>, since_tick: f64) -> f64 {
    let game = session.game().snake();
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
