//! The frame around every game: the bar, the pause, the page hooks and the common keys.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use recess::games::{Outcome, Phase};
use recess::records::{Reach, Target};
use web_sys::Element;

use super::bar::{bar, sound_toggle};
use super::sheet::pause_sheet;
use super::{Command, Play};
use crate::browser::keyboard::{self, Key, Press};
use crate::browser::page;
use crate::ui::on_demand;
use crate::ui::parts::{refocus, stat, toggle};
use crate::ui::reactive::{action, derived, effect, keep, nothing, when};

/// A game's screen. `on_key` sees each press first, and says whether it used it.
pub fn frame(play: Play, on_key: Callback<Press, bool>, above: AnyView, stage: AnyView) -> AnyView {
    keep(keyboard::listen(move |press| {
        is_within_reach(play, press) && (on_key.run(press) || common_key(play, press))
    }));

    let phase = derived(move || {
        String::from(match play.status.get().phase {
            Phase::Ready => "ready",
            Phase::Playing => "playing",
            Phase::Paused => "paused",
            Phase::Over => "over",
        })
    });
    let outcome = move || play.status.get().outcome.map(Outcome::id);
    effect(move || {
        play.status.track();
        refocus();
    });

    let occasion = play.occasion.get_value();
    let score = stat("Score", "score", play.score);
    let is_paused = play.is(Phase::Paused);
    let pause = toggle(
        derived(move || if is_paused.get() { "Resume" } else { "Pause" }.into()),
        derived(move || if is_paused.get() { "play" } else { "pause" }.into()),
        action(move || toggle_pause(play)),
    );
    let is_idle = derived(move || matches!(play.status.get().phase, Phase::Ready | Phase::Over));
    let tools =
        view! { {score} {sound_toggle(play.app)} <span class="pause" inert=is_idle>{pause}</span> };
    view! {
        <main
            class="game"
            data-screen=occasion.setup.mode.game_id()
            data-game=occasion.setup.mode.game_id()
            data-phase=phase
            data-outcome=outcome
            on:mousedown=keep_focus
        >
            {bar(&occasion, action(move || play.run(Command::Interrupt)), tools.into_any())}
            {play.target.get_value().map_or_else(nothing, |target| target_line(&target))}
            {above}
            <div class="table">
                <div class="stage" inert=is_paused>{stage}</div>
                {when(is_paused, move || pause_sheet(play))}
            </div>
        </main>
    }
    .into_any()
}

/// The teams' scoreboard, on the projector. `points` has an entry for each word met.
pub fn scoreboard(play: Play, points: impl FnOnce() -> Memo<Vec<u32>>) -> AnyView {
    if play.lesson().is_none_or(|lesson| lesson.teams.is_none()) {
        return nothing();
    }
    let points = points();
    let board = on_demand::scoreboard().gate_part(move |build| build((play, points)));
    view! { <div class="teams">{board}</div> }.into_any()
}

fn target_line(target: &Target) -> AnyView {
    let proof = if target.is_checked { " · checked by replay" } else { " · unchecked" };
    view! {
        <p class="target">
            <span>{target.sender.or("Your friend").to_owned()}</span>
            " scored "
            <b data-testid="target">{target.score.to_string()}</b>
            <small>{if target.is_eased { " · assisted" } else { "" }} {proof}</small>
        </p>
    }
    .into_any()
}

fn is_within_reach(play: Play, press: Press) -> bool {
    play.app.settings.get_untracked().letters == Reach::Screen
        || !matches!(press.key, Key::Char(_))
        || page::find(":is(#letter-field, [data-autofocus]):focus").is_some()
}

fn common_key(play: Play, press: Press) -> bool {
    match (press.key, play.phase()) {
        _ if press.is_repeat => return false,
        (Key::Escape, Phase::Playing | Phase::Paused) | (Key::Enter, Phase::Paused) => {
            toggle_pause(play);
        }
        // Whatever a sheet offers first: start, next word, play again.
        (Key::Enter, _) => match page::find(".sheet .primary") {
            Some(offer) => offer.click(),
            None => return false,
        },
        _ => return false,
    }
    true
}

fn toggle_pause(play: Play) {
    play.run(if play.phase() == Phase::Paused { Command::Resume } else { Command::Pause });
}

/// A clicked button must not take the focus, or the next Enter or Space would press it again.
#[expect(clippy::needless_pass_by_value, reason = "Leptos hands events over by value")]
fn keep_focus(event: MouseEvent) {
    if matches!(event_target::<Element>(&event).closest("button:not(dialog *)"), Ok(Some(_))) {
        event.prevent_default();
    }
}
