//! The frame around every game: the bar, the pause, the page hooks and the common keys.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::Element;

use super::aloud::Aloud;
use super::bar::Bar;
use super::extras::WordGame;
use super::launch::use_extras;
use super::pause::PauseSheet;
use super::sheet::LaterSheet;
use super::state::{Command, Play, use_play};
use crate::browser::keyboard::{self, Key, Press};
use crate::games::{Outcome, Phase};
use crate::records::{Reach, Route, Switch};
use crate::ui::components::{Icon, OnDemand, RoundButton, Stat, lazy};
use crate::ui::context::{FocusRank, Navigator, use_focus, use_navigator, use_settings, use_sound};
use crate::ui::messages::t;

#[component]
pub fn Frame(
    /// Sees each press first, and says whether it used it.
    #[prop(into)]
    on_key: Callback<(Press,), bool>,
    #[prop(optional)] words: Option<WordGame>,
    /// The game itself.
    children: Children,
) -> impl IntoView {
    let (play, focus, are_options_open) = (use_play(), use_focus(), RwSignal::new(false));
    listen_to_keys(play, on_key);
    Effect::new(move || {
        play.status.track();
        focus.restore();
    });
    Effect::new(move || {
        if are_options_open.get() {
            play.run(Command::Interrupt);
        }
    });

    let (game, is_paused) = (play.launch().setup.mode.game.id, play.is(Phase::Paused));
    provide_context(words);
    let has_own_words = words.is_some() && !play.launch().setup.words.is_empty();
    view! {
        <main
            class="game"
            data-screen=game
            data-game=game
            data-phase=Memo::new(move |_| phase_id(play.status.get().phase).to_owned())
            data-outcome=move || play.status.get().outcome.map(Outcome::id)
            on:mousedown=keep_focus
        >
            <Bar are_options_open>
                <Stat label=t!("score") hook="score" value=play.score />
                <SoundButton />
                <PauseButton />
            </Bar>
            {use_extras().standings.map(|view| view! { <OnDemand view /> })}
            {has_own_words.then(Aloud)}
            <div class="table">
                <div class="stage" inert=is_paused>
                    {children()}
                </div>
                <LaterSheet when=is_paused view=lazy!(extras, <PauseSheet />) />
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

fn listen_to_keys(play: Play, on_key: Callback<(Press,), bool>) {
    let (settings, focus, navigator) = (use_settings(), use_focus(), use_navigator());
    StoredValue::new_local(keyboard::listen(move |press| {
        let is_within_reach = settings.get_untracked().letters == Reach::Screen
            || !matches!(press.key, Key::Char(_))
            || focus.is_on(FocusRank::Input);
        is_within_reach && (on_key.run((press,)) || on_common_key(play, navigator, press))
    }));
}

fn on_common_key(play: Play, navigator: Navigator, press: Press) -> bool {
    match (press.key, play.phase()) {
        _ if press.is_repeat => false,
        (Key::Escape, Phase::Playing | Phase::Paused) | (Key::Enter, Phase::Paused) => {
            play.toggle_pause();
            true
        }
        (Key::Enter, phase) => {
            let has_acted = play.main_action.get_value().and_then(|act| act.try_run(())).is_some();
            // Playing again need not wait for a last card that is still on its way.
            let launch = play.launch();
            let is_ordinary = !launch.setup.mode.is_daily && launch.lesson().is_none();
            let plays_again = !has_acted && phase == Phase::Over && is_ordinary;
            if plays_again {
                navigator.go(Route::Game(launch.setup.afresh()));
            }
            has_acted || plays_again
        }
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
