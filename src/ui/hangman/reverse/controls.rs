//! The keys and buttons with which the player answers.

use leptos::prelude::*;

use super::marking::Marking;
use crate::games::hangman::Pattern;
use crate::games::reverse::AnyReverse;
use crate::ui::components::{Button, SLOT, Sentence};
use crate::ui::context::{FocusRank, focus_target};
use crate::ui::messages::{number, t};
use crate::ui::play::{Key, use_game};

#[component]
pub fn LengthKeys(marking: Marking) -> impl IntoView {
    let key =
        |length| view! { <Key face=number(length) on_press=move || marking.set_length(length) /> };
    view! {
        <div class="keyboard" role="group" aria-label=t!("reverse-lengths")>
            <h2 tabindex="-1" use:focus_target=FocusRank::Input>
                {t!("reverse-how-many")}
            </h2>
            <div class="key-row">{Pattern::LENGTHS.map(key).collect_view()}</div>
        </div>
    }
}

#[component]
pub fn AnswerButtons(marking: Marking) -> impl IntoView {
    let asking = use_game().select(AnyReverse::asking);
    let answer = move || match asking.get() {
        Some(letter) => t!("reverse-answer", letter = letter, count = marking.marked().count()),
        None => t!("thinking"),
    };
    let letter = move || asking.get().map_or("…".into(), |letter| letter.to_string());
    view! {
        <div class="asking">
            <h2 tabindex="-1" use:focus_target=FocusRank::Input>
                <Sentence text=t!("reverse-any", letter = SLOT)>
                    <b class="tile" data-testid="asked" translate="no">
                        {letter}
                    </b>
                </Sentence>
            </h2>
            <div class="buttons">
                <button type="button" class="button primary" on:click=move |_| marking.answer()>
                    {answer}
                </button>
                <Button label=t!("undo") on_press=move || marking.undo() />
            </div>
            <p class="keys-help by-keyboard">{t!("reverse-keys")}</p>
        </div>
    }
}
