//! What there is to see of the player's word.

use leptos::prelude::*;

use super::marking::Marking;
use crate::games::reverse::AnyReverse;
use crate::games::{Game, Outcome};
use crate::ui::components::{FeedbackLine, Stat};
use crate::ui::hangman::picture::{Drawing, Progress};
use crate::ui::messages::t;
use crate::ui::play::use_game;

/// Past this many, two rows keep each place big enough for a finger.
const MOST_PLACES_IN_A_ROW: usize = 9;

#[component]
pub fn Scene(
    marking: Marking,
    /// Goes above the word.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let game = use_game::<AnyReverse>();
    let progress = game.select(|game| Progress {
        bad: game.bad_guesses(),
        allowed: game.deal().allowance.get(),
        is_guessed: game.outcome() == Some(Outcome::Lost),
    });
    let asked = game.select(|game| {
        game.replies().iter().map(|reply| reply.letter.as_char()).collect::<String>()
    });
    let misses = game.select(|game| game.bad_guesses().to_string());
    let left = game.select(|game| game.guesses_left().to_string());
    view! {
        <div class="scene">
            <Drawing progress />
            <div class="side">
                <Stat label=t!("reverse-my-misses") hook="bad-guesses" value=misses />
                <Stat label=t!("hangman-left") hook="guesses-left" value=left />
            </div>
        </div>
        <div class="puzzle">
            {children.map(|children| children())} <MarkableWord marking /> <FeedbackLine />
            <Stat label=t!("hangman-guessed") hook="previous-guesses" value=asked />
        </div>
    }
}

#[component]
fn MarkableWord(marking: Marking) -> impl IntoView {
    let length =
        use_game::<AnyReverse>().select(|game| game.pattern().map_or(0, |it| it.shown().len()));
    let columns = move || match length.get() {
        long if long > MOST_PLACES_IN_A_ROW => long.div_ceil(2).to_string(),
        short => short.max(1).to_string(),
    };
    view! {
        <div class="word-line markable" style=("--columns", columns) style=("--lines", "1")>
            <div
                class="places"
                role="group"
                dir="ltr"
                aria-label=t!("reverse-your-word")
                translate="no"
                data-testid="word-so-far"
            >
                <For each=move || 0..length.get() key=|index| *index let:index>
                    <MarkablePlace index marking />
                    " "
                </For>
            </div>
        </div>
    }
}

#[component]
fn MarkablePlace(index: usize, marking: Marking) -> impl IntoView {
    let game = use_game::<AnyReverse>();
    let found = game.select(move |game| game.pattern()?.shown().nth(index)?);
    let asking = game.select(AnyReverse::asking);
    let shown = move || found.get().or(asking.get().filter(|_| marking.marked().contains(index)));
    let class = move || match (found.get(), shown()) {
        (Some(_), _) => "place filled",
        (None, Some(_)) => "place hinted",
        (None, None) => "place blank",
    };
    let is_spent = move || found.get().is_some() || asking.get().is_none();
    let label = move || match shown() {
        Some(letter) => t!("reverse-place", place = index + 1, letter = letter),
        None => t!("reverse-place-blank", place = index + 1),
    };
    view! {
        <button
            type="button"
            class=move || format!("{} {}", class(), if is_spent() { "spent" } else { "" })
            aria-label=label
            aria-disabled=move || is_spent().then_some("true")
            data-testid="place"
            data-number=(index + 1).to_string()
            on:click=move |_| marking.toggle(index)
        >
            {move || shown().map_or("_".into(), |letter| letter.to_string())}
        </button>
    }
}
