//! The card that explains a game and waits for its start.

use leptos::prelude::*;

use super::pace::PaceButton;
use super::sheet::{Actions, MainButton, Sheet};
use super::state::{Command, Play, use_play};
use crate::games::{Ease, ModeSpec, Phase, Stretch};
use crate::ui::messages::{sentences, t};

/// Says what a mode is, to a player whose clocks are stretched so.
pub type Explanation = fn(&ModeSpec, Stretch) -> String;

/// Shown while the game is ready.
#[component]
pub fn ReadySheet(
    #[prop(default = t!("ready"))] title: String,
    explanation: Explanation,
    /// How the game is controlled.
    controls: String,
    /// Whether there is any pace to change.
    #[prop(default = true)]
    is_timed: bool,
) -> impl IntoView {
    let play = use_play();
    let is_ready = play.is(Phase::Ready);
    let offers_pace = (is_timed || play.ease.is_some()) && play.launch().setup.can_wait();
    let help = sentences([pace_note(play), controls]);
    let sheet = move || {
        let help = help.clone();
        view! {
            <Sheet class="ready" title=title.clone() hold=0.0>
                <p>{briefing(play, explanation)}</p>
                <p class="keys-help">{help}</p>
                <Actions slot>
                    <MainButton label=t!("start") on_press=move || play.run(Command::CountIn) />
                    {offers_pace.then(PaceButton)}
                </Actions>
            </Sheet>
        }
    };
    move || is_ready.get().then(|| untrack(&sheet))
}

/// What the player is about to do.
pub fn briefing(play: Play, explanation: Explanation) -> String {
    let launch = play.launch();
    let Some(lesson) = launch.lesson() else {
        let stretch = if let Some(Ease::Stretched(it)) = play.ease { it } else { Stretch::Usual };
        return explanation(launch.setup.mode, stretch);
    };
    let count = lesson.list.entries.len();
    match lesson.list.terms.clock.limit() {
        Some(limit) if play.ease != Some(Ease::Stretched(Stretch::Endless)) => {
            t!("lesson-timed", count = count, seconds = limit / 1_000)
        }
        _ => t!("lesson-untimed", count = count),
    }
}

/// How this game differs from what its explanation says.
fn pace_note(play: Play) -> String {
    let Some(Ease::Stretched(stretch)) = play.ease else { return String::new() };
    match stretch.times() {
        Some(times) => t!("pace-note-longer", times = times),
        None => t!("pace-note-endless"),
    }
}
