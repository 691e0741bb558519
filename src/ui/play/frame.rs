//! The frame around every game: the bar, the pause, the page hooks and the common keys.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use recess::choice::Choice;
use recess::games::{Outcome, Phase};
use recess::records::{Occasion, Switch, Target};
use web_sys::Element;

use super::sheet::{again_button, same_again_button, sheet};
use super::{Command, Play, mode};
use crate::browser::keyboard::{self, Key, Press};
use crate::browser::page;
use crate::ui::app::App;
use crate::ui::on_demand;
use crate::ui::parts::{button, home_link, icon, refocus, set_title, stat};
use crate::ui::reactive::{Action, Text, action, derived, dynamic, effect, keep, nothing, when};

/// A game's screen. `on_key` sees each press first, and says whether it used it.
pub fn frame(play: Play, on_key: Callback<Press, bool>, above: AnyView, stage: AnyView) -> AnyView {
    keep(keyboard::listen(move |press| on_key.run(press) || common_key(play, press)));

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
    let tools = view! { {score} {sound_toggle(play.app)} <span class="pause">{pause}</span> };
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

/// The way home, the game's name, and the way to its options.
pub fn bar(occasion: &Occasion, on_options: Action, tools: AnyView) -> AnyView {
    let setup = &occasion.setup;
    set_title(setup.mode.game_label());
    view! {
        <header class="bar">
            {home_link()}
            <div class="heading">
                <h1 tabindex="-1">{setup.mode.game_label()}</h1>
                {mode::opener(occasion, on_options)}
            </div>
            {tools}
        </header>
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
            <small>{proof}</small>
        </p>
    }
    .into_any()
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

pub fn toggle(label: Text, symbol: Text, press: Action) -> AnyView {
    view! {
        <button type="button" class="round-button" aria-label=label on:click=move |_| press.run(())>
            {dynamic(move || icon(&symbol.get()))}
        </button>
    }
    .into_any()
}

fn sound_toggle(app: App) -> AnyView {
    let is_on = move || app.settings.get().sound == Switch::On;
    toggle(
        derived(move || if is_on() { "Turn sound off" } else { "Turn sound on" }.into()),
        derived(move || if is_on() { "sound" } else { "muted" }.into()),
        action(move || {
            app.choose("sound", if untrack(is_on) { Switch::Off } else { Switch::On }.id());
        }),
    )
}

fn pause_sheet(play: Play) -> AnyView {
    let resume = button("Resume", "primary", action(move || play.run(Command::Resume)));
    let another =
        if play.lesson().is_some() { nothing() } else { again_button(play, "New game", "") };
    let buttons = vec![resume, same_again_button(play, "Start over"), another];
    sheet(
        "paused",
        "Paused".into(),
        view! { <p>"Take your time. Your game will wait."</p> }.into_any(),
        buttons,
    )
}
