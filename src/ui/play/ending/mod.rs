//! The card at the end of any game, or of one of its words or rounds: first the result, then one
//! large next step. All else comes on request.

mod afterwards;
mod buttons;
mod sound_offer;
mod verdict;

use leptos::prelude::*;

use self::afterwards::{Afterwards, MoreButtons};
use self::buttons::OtherWaysOn;
pub use self::buttons::{AfterTheLesson, EndingButtons};
pub use self::verdict::ResultVerdict;
use super::launch::use_extras;
use super::sheet::{Actions, Sheet};
use super::state::use_play;
use crate::games::Phase;
use crate::records::lists::Lesson;
use crate::ui::components::{OnDemand, lazy};
use crate::ui::messages::t;

const CONFETTI: usize = 36;
/// How long a player goes on tapping after the last key, or after a crash or a clock has ended the
/// game under them.
const TIME_TO_NOTICE_MS: f64 = 1_100.0;

#[derive(Clone, Copy)]
pub enum Placement {
    OverTheGame,
    InPlaceOfKeys,
}

/// How much there is to celebrate. A record is a triumph whatever the game says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cheer {
    None,
    Win,
    Triumph,
}

impl Cheer {
    pub fn of(is_won: bool, is_special: bool) -> Self {
        match (is_won, is_special) {
            (false, _) => Self::None,
            (true, false) => Self::Win,
            (true, true) => Self::Triumph,
        }
    }
}

#[component]
pub fn Ending(
    placement: Placement,
    title: String,
    cheer: Cheer,
    /// The next step.
    actions: Actions,
    /// The game's own lesser buttons.
    #[prop(optional, into)]
    more: ViewFn,
    /// What the game has to say of itself.
    children: Children,
) -> impl IntoView {
    let (play, view) = (use_play(), use_extras().result_actions);
    // A pupil's code needs more room than the keys leave.
    let has_code =
        play.phase() == Phase::Over && play.launch().lesson().is_some_and(Lesson::is_handed_in);
    let place = match placement {
        Placement::InPlaceOfKeys if !has_code => "inline",
        _ => "over",
    };
    let class = match cheer {
        Cheer::None => format!("ending {place}"),
        Cheer::Win => format!("ending {place} won"),
        Cheer::Triumph => format!("ending {place} won triumph"),
    };
    // A duel goes on from word to word, with a tally of its own.
    let is_whole_game = !play.launch().is_a_series();
    let is_kept = Memo::new(move |_| is_whole_game && play.finished.read().is_some());
    let aside = move || {
        view! {
            <Show when=move || is_kept.get()>
                <div class="result-actions">
                    <OnDemand view />
                </div>
            </Show>
        }
    };
    let more = ViewFn::from(move || (more.run(), is_whole_game.then(OtherWaysOn)));
    provide_context(MoreButtons(more.clone()));
    // A pupil's result is handed in, not shared.
    let is_lesson = play.launch().lesson().is_some();
    view! {
        <Sheet class title hold=TIME_TO_NOTICE_MS aside children>
            <Actions slot>
                {(actions.children)()} <Show when=move || is_kept.get() && !is_lesson fallback=more>
                    <OnDemand view=lazy!(extras, <Afterwards />) />
                </Show>
            </Actions>
        </Sheet>
        // It stays unseen until the card, or a record in its verdict, calls for it.
        <div class="confetti" aria-hidden="true">
            {(0..CONFETTI).map(|_| view! { <i></i> }).collect_view()}
        </div>
    }
}

/// A score, large, between what it is and how it came about.
#[component]
pub fn FinalScore(
    #[prop(default = t!("final-score"))] label: String,
    score: String,
    detail: String,
) -> impl IntoView {
    view! { <p class="final">{label} " " <b>{score}</b> " " <span>{detail}</span></p> }
}
