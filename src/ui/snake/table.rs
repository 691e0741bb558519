//! A game being played: the board, and what stands around it.

use leptos::prelude::*;
use recess::games::snake::{Cell, Goal, Snake};
use recess::games::{Millis, Phase};

use super::ghost::Ghost;
use super::steering::Helm;
use super::{canvas, ending, length, voice};
use crate::browser::page;
use crate::ui::parts::stat;
use crate::ui::play::{Live, Play, frame, ready_sheet};
use crate::ui::reactive::{Action, action, derived, nothing, renewed, when};

/// How long each number of a count-in shows.
const BEAT: Millis = 400;

/// What a computer player adds to the screen.
pub struct Fittings {
    /// The way that the snake means to go.
    pub plan: Option<StoredValue<Vec<Cell>>>,
    pub tools: AnyView,
    /// Run just before the player's own turn is made.
    pub on_steer: Action,
}

impl Fittings {
    pub fn none() -> Self {
        Self { plan: None, tools: nothing(), on_steer: action(|| ()) }
    }
}

/// The board as a replay shows it.
pub fn exhibit(live: Live<Snake>) -> AnyView {
    voice::commentate(live, false);
    view! {
        <div class="tally">{tally(live)} {live.play.feedback.view()}</div>
        <div class="yard">{canvas::board(live, None, None)}</div>
    }
    .into_any()
}

pub fn table(
    live: Live<Snake>,
    ghost: Option<Ghost>,
    fittings: Fittings,
    title: String,
) -> AnyView {
    let Fittings { plan, tools, on_steer } = fittings;
    let (play, helm) = (live.play, Helm::new(live, on_steer));
    voice::commentate(live, play.is_by_move());
    let ready = move || ready_sheet(play, title.clone(), how_to_steer(play), true);
    let stage = view! {
        <div class="tally">{tally(live)} {ghost.map_or_else(nothing, Ghost::score)} {play.feedback.view()}</div>
        <div class="yard">{canvas::board(live, ghost, plan)} {count_in(live)}</div>
        {tools}
        {helm.pad()}
        {when(play.is(Phase::Ready), ready)}
        {when(play.is(Phase::Over), move || ending::sheet(live))}
    };
    frame(play, helm.listen(), nothing(), stage.into_any())
}

fn how_to_steer(play: Play) -> &'static str {
    let is_touched = page::matches_media("(pointer: coarse)");
    match (play.setup().has_two_players(), play.is_by_move(), is_touched) {
        (true, _, true) => "Green swipes on the left of the screen, and blue on the right.",
        (true, _, false) => "Green steers with W, A, S and D, and blue with the arrow keys.",
        (false, true, true) => "Each arrow or swipe takes one step.",
        (false, true, false) => "Each arrow key takes one step. Space says again what is around.",
        (false, false, true) => "Swipe anywhere to steer.",
        (false, false, false) => "Steer with the arrow keys or W, A, S and D.",
    }
}

fn tally(live: Live<Snake>) -> Vec<AnyView> {
    let wins = |player: usize| live.watch(move |game| game.rounds_won()[player].to_string());
    match live.peek(|game| game.deal().goal) {
        Goal::Rounds(_) => {
            let [green, blue] = voice::names(live.play);
            vec![stat(green, "green-wins", wins(0)), stat(blue, "blue-wins", wins(1))]
        }
        Goal::Apples(target) => {
            vec![stat(
                "Apples",
                "apples",
                live.watch(move |game| format!("{} of {target}", game.field().meals())),
            )]
        }
        Goal::FillBoard => {
            vec![stat("Length", "length", live.watch(|game| length(game).to_string()))]
        }
    }
}

fn count_in(live: Live<Snake>) -> AnyView {
    let beats = derived(move || {
        let session = live.session.read();
        let left = session.count_in().max(session.game().count_in());
        if session.running_pace().is_some() { left.div_ceil(BEAT) } else { 0 }
    });
    renewed(move || {
        let beats = beats.get();
        let number = if beats > 0 { beats.to_string() } else { String::new() };
        view! { <b class="count-in" aria-hidden="true" data-testid="count-in">{number}</b> }
            .into_any()
    })
}
