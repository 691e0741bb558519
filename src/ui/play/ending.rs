//! The card at the end of any game, or of one of its words or rounds.

use leptos::prelude::*;

use super::launch::use_extras;
use super::restart::use_restart;
use super::sheet::{Actions, MainButton, SameDealOrModes, Sheet};
use super::state::use_play;
use crate::browser::presses::DOUBLE_PRESS_MS;
use crate::records::Route;
use crate::ui::components::{Button, ButtonKind, HomeButton, LinkButton, OnDemand};
use crate::ui::context::use_navigator;
use crate::ui::messages::t;

const CONFETTI: usize = 30;
/// How long a player goes on tapping after a crash or a clock has ended the game under them.
const TIME_TO_NOTICE_MS: f64 = 1_100.0;

#[derive(Clone, Copy)]
pub enum Placement {
    OverTheGame,
    InPlaceOfKeys,
}

/// Once the result is kept, its rank and the ways to share it follow the story.
#[component]
pub fn Ending(
    placement: Placement,
    title: String,
    /// Whether it calls for confetti.
    is_triumph: bool,
    actions: Actions,
    /// What the game has to say of itself.
    children: Children,
) -> impl IntoView {
    let (play, view) = (use_play(), use_extras().result_actions);
    let class = match (placement, is_triumph) {
        (Placement::OverTheGame, false) => "over",
        (Placement::OverTheGame, true) => "over won",
        (Placement::InPlaceOfKeys, false) => "inline",
        (Placement::InPlaceOfKeys, true) => "inline won",
    };
    let hold = match placement {
        Placement::OverTheGame => TIME_TO_NOTICE_MS,
        Placement::InPlaceOfKeys => DOUBLE_PRESS_MS,
    };
    // A duel goes on from word to word, with a tally of its own.
    let is_whole_game = !play.launch().is_a_series();
    let aside = move || {
        view! {
            <Show when=move || is_whole_game && play.finished.read().is_some()>
                <div class="result-actions">
                    <OnDemand view />
                </div>
            </Show>
        }
    };
    view! {
        <Sheet class title hold aside actions children />
        // It stays unseen until the card, or a record among its result actions, calls for it.
        <div class="confetti" aria-hidden="true">
            {(0..CONFETTI).map(|_| view! { <i></i> }).collect_view()}
        </div>
    }
}

/// The usual buttons once a game is over.
#[component]
pub fn EndingButtons(
    /// Names a new game of the same kind.
    #[prop(default = t!("play-again"))]
    again: String,
) -> impl IntoView {
    let (play, launch, restart) = (use_play(), use_play().launch(), use_restart());
    let new_game = move || restart.new_game();
    let on_same_deal = move || restart.start_over(&play.launch());
    if launch.puzzle_day().is_some() {
        view! {
            <MoreDailies />
            <Button label=t!("play-on") on_press=new_game />
        }
        .into_any()
    } else if launch.lesson().is_some() {
        // None is the first offer, or one Enter too many would hide a result not yet sent.
        view! {
            <SameDealOrModes label=t!("play-again") on_same_deal />
            <HomeButton />
        }
        .into_any()
    } else {
        view! {
            <MainButton label=again on_press=new_game />
            <SameDealOrModes label=t!("retry") on_same_deal />
        }
        .into_any()
    }
}

#[component]
fn MoreDailies() -> impl IntoView {
    let navigator = use_navigator();
    let follow = Callback::new(move |()| navigator.go(Route::Daily));
    use_play().main_action.set_value(Some(follow));
    view! { <LinkButton to=Route::Daily kind=ButtonKind::Primary label=t!("more-dailies") /> }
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
