//! The frame around every game: the bar, the pause, the page hooks and the common keys.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::Element;

use super::bar::Bar;
use super::extras::WordPoints;
use super::launch::use_extras;
use super::restart::use_restart;
use super::sheet::{Actions, SameDealOrModes, Sheet};
use super::state::{Command, Play, use_play};
use crate::browser::keyboard::{self, Key, Press};
use crate::games::{Outcome, Phase};
use crate::records::{Reach, Switch};
use crate::ui::components::{Button, ButtonKind, Icon, OnDemand, RoundButton, Stat};
use crate::ui::context::{FocusRank, use_focus, use_settings, use_sound};
use crate::ui::messages::t;

#[component]
pub fn Frame(
    /// Sees each press first, and says whether it used it.
    #[prop(into)]
    on_key: Callback<(Press,), bool>,
    /// The points for each word met, in a game that teams can play.
    #[prop(optional)]
    word_points: Option<WordPoints>,
    /// The game itself.
    children: Children,
) -> impl IntoView {
    let (play, focus) = (use_play(), use_focus());
    listen_to_keys(play, on_key);
    Effect::new(move || {
        play.status.track();
        focus.restore();
    });
    Effect::new(move || {
        if play.are_options_open.get() {
            play.run(Command::Interrupt);
        }
    });

    let (game, is_paused) = (play.launch().setup.mode.game.id, play.is(Phase::Paused));
    provide_context(word_points);
    view! {
        <main
            class="game"
            data-screen=game
            data-game=game
            data-phase=Memo::new(move |_| phase_id(play.status.get().phase).to_owned())
            data-outcome=move || play.status.get().outcome.map(Outcome::id)
            on:mousedown=keep_focus
        >
            <Bar are_options_open=play.are_options_open>
                <Stat label=t!("score") hook="score" value=play.score />
                <SoundButton />
                <PauseButton />
            </Bar>
            {use_extras().standings.map(|view| view! { <OnDemand view /> })}
            <div class="table">
                <div class="stage" inert=is_paused>
                    {children()}
                </div>
                {move || is_paused.get().then(PauseSheet)}
            </div>
        </main>
    }
}

#[component]
fn SoundButton() -> impl IntoView {
    let sound = use_sound();
    move || {
        let (label, icon, other) = if sound.is_on() {
            (t!("sound-turn-off"), Icon::Sound, Switch::Off)
        } else {
            (t!("sound-turn-on"), Icon::Muted, Switch::On)
        };
        view! { <RoundButton label icon on_press=move || sound.switch(other) /> }
    }
}

#[component]
fn PauseButton() -> impl IntoView {
    let play = use_play();
    let is_paused = play.is(Phase::Paused);
    let is_idle = Memo::new(move |_| matches!(play.status.get().phase, Phase::Ready | Phase::Over));
    let button = move || {
        let (label, icon) =
            if is_paused.get() { (t!("resume"), Icon::Play) } else { (t!("pause"), Icon::Pause) };
        view! { <RoundButton label icon on_press=move || play.toggle_pause() /> }
    };
    view! {
        <span class="pause" inert=is_idle>
            {button}
        </span>
    }
}

#[component]
fn PauseSheet() -> impl IntoView {
    let (play, restart) = (use_play(), use_restart());
    let new_game =
        move || view! { <Button label=t!("new-game") on_press=move || restart.new_game() /> };
    view! {
        <Sheet class="paused" title=t!("paused") rank=FocusRank::Pause>
            <p>{t!("paused-note")}</p>
            <Actions slot>
                <Button
                    kind=ButtonKind::Primary
                    label=t!("resume")
                    on_press=move || play.run(Command::Resume)
                />
                {play.launch().lesson().is_none().then(new_game)}
                <SameDealOrModes label=t!("start-over") />
            </Actions>
        </Sheet>
    }
}

fn listen_to_keys(play: Play, on_key: Callback<(Press,), bool>) {
    let (settings, focus) = (use_settings(), use_focus());
    StoredValue::new_local(keyboard::listen(move |press| {
        let is_within_reach = settings.get_untracked().letters == Reach::Screen
            || !matches!(press.key, Key::Char(_))
            || focus.is_on(FocusRank::Input);
        is_within_reach && (on_key.run((press,)) || on_common_key(play, press))
    }));
}

fn on_common_key(play: Play, press: Press) -> bool {
    match (press.key, play.phase()) {
        _ if press.is_repeat => false,
        (Key::Escape, Phase::Playing | Phase::Paused) | (Key::Enter, Phase::Paused) => {
            play.toggle_pause();
            true
        }
        (Key::Enter, _) => play.main_action.get_value().and_then(|act| act.try_run(())).is_some(),
        _ => false,
    }
}

fn phase_id(phase: Phase) -> &'static str {
    match phase {
        Phase::Ready => "ready",
        Phase::Playing => "playing",
        Phase::Paused => "paused",
        Phase::Over => "over",
    }
}

/// A clicked button must not take the focus, or the next Enter or Space would press it again.
fn keep_focus(event: MouseEvent) {
    if matches!(event_target::<Element>(&event).closest("button:not(dialog *)"), Ok(Some(_))) {
        event.prevent_default();
    }
}
