//! The card that explains a game and waits for its start.

use leptos::prelude::*;

use super::entry::{ModeEntry, use_catalogue};
use super::pace::PaceButton;
use super::sheet::{Actions, MainButton, Sheet};
use super::state::{Command, Play, use_play};
use crate::games::{Ease, Phase, Stretch};
use crate::ui::messages::{sentences, t};

/// Shown while the game is ready.
#[component]
pub fn ReadySheet(
    #[prop(default = t!("ready"))] title: String,
    /// How the game is controlled.
    controls: String,
    /// Whether there is any pace to change.
    #[prop(default = true)]
    is_timed: bool,
) -> impl IntoView {
    let play = use_play();
    let is_ready = play.is(Phase::Ready);
    let offers_pace = (is_timed || play.ease.is_some()) && play.launch().setup.can_wait();
    let help = StoredValue::new(sentences([pace_note(play), controls]));
    view! {
        <Show when=move || is_ready.get()>
            <Sheet class="ready" title=title.clone() hold=0.0>
                <p>{briefing(play)}</p>
                <p class="keys-help">{help.get_value()}</p>
                <Actions slot>
                    <MainButton label=t!("start") on_press=move || play.run(Command::CountIn) />
                    {offers_pace.then(PaceButton)}
                </Actions>
            </Sheet>
        </Show>
    }
}

/// What the player is about to do.
pub fn briefing(play: Play) -> String {
    let launch = play.launch();
    let Some(lesson) = launch.lesson() else {
        let stretch = if let Some(Ease::Stretched(it)) = play.ease { it } else { Stretch::Usual };
        return explanation(use_catalogue().mode(launch.setup.mode), stretch);
    };
    let count = lesson.list.entries.len();
    match lesson.list.terms.clock.limit() {
        Some(limit) if play.ease != Some(Ease::Stretched(Stretch::Endless)) => {
            t!("lesson-timed", count = count, seconds = limit / 1_000)
        }
        _ => t!("lesson-untimed", count = count),
    }
}

pub fn explanation(mode: &ModeEntry, stretch: Stretch) -> String {
    mode.untimed_explanation.filter(|_| stretch == Stretch::Endless).unwrap_or(mode.explanation)()
}

/// How this game differs from what its explanation says.
fn pace_note(play: Play) -> String {
    let Some(Ease::Stretched(stretch)) = play.ease else { return String::new() };
    match stretch.times() {
        Some(times) => t!("pace-note-longer", times = times),
        None => t!("pace-note-endless"),
    }
}
