//! The card at the end, where the player shows their word or takes back a slip.

use leptos::prelude::*;

use super::announcer::use_announcer;
use crate::browser::compose;
use crate::games::reverse::{AnyReverse, Disagreement, Event};
use crate::games::{Game, Outcome, Record, Session};
use crate::records::Summary;
use crate::ui::components::{Button, SLOT, Sentence};
use crate::ui::context::use_storage;
use crate::ui::messages::{list, t};
use crate::ui::play::{
    Actions, Cheer, Ending, EndingButtons, Placement, read_word, use_extras, use_game,
};

#[component]
pub fn ReverseEnding() -> impl IntoView {
    let is_won = use_game::<AnyReverse>().peek(Game::outcome) == Some(Outcome::Won);
    let title = if is_won { t!("reverse-you-won") } else { t!("reverse-i-won") };
    view! {
        <Ending placement=Placement::InPlaceOfKeys title cheer=Cheer::of(is_won, true)>
            {if is_won { WordCheck().into_any() } else { GuessedWord().into_any() }}
            <Actions slot>
                <EndingButtons again=t!("hangman-another-word") />
                <UndoButton />
            </Actions>
        </Ending>
    }
}

#[component]
fn GuessedWord() -> impl IntoView {
    let word = use_game::<AnyReverse>().peek(Summary::detail);
    view! {
        <p class="answer">
            <Sentence text=t!("reverse-your-word-is", word = SLOT)>
                <b data-testid="answer" translate="no">
                    {word}
                </b>
            </Sentence>
        </p>
    }
}

/// Lets the winner type their word, and says whether it fits their answers.
#[component]
fn WordCheck() -> impl IntoView {
    let (game, typed) = (use_game::<AnyReverse>(), RwSignal::new(String::new()));
    let writing = use_extras().writing;
    let verdict = move || {
        let Ok(word) = read_word(writing, &compose(&typed.read())) else { return String::new() };
        match game.peek(|game| game.check(&word)) {
            Ok(()) => t!("reverse-fits", word = word),
            Err(Disagreement::NotPlainEnglish) => t!("reverse-not-plain"),
            Err(Disagreement::Length { said, typed }) if typed < said => String::new(),
            Err(Disagreement::Length { said, typed }) => {
                t!("reverse-other-length", typed = typed, said = said)
            }
            Err(Disagreement::Slips(slips)) => {
                let letters: Vec<String> =
                    slips.iter().map(|slip| slip.letter.to_string()).collect();
                t!("reverse-slips", letters = list(&letters))
            }
        }
    };
    view! {
        <label class="field">
            <span class="unseen">{t!("reverse-word-chosen")}</span>
            <input
                placeholder=t!("reverse-ask-word")
                autocomplete="off"
                on:input=move |event| typed.set(event_target_value(&event))
            />
        </label>
        <p class="meaning" role="status">
            {verdict}
        </p>
    }
}

/// A finished game takes no moves, so it is played again without its last, and its result withdrawn.
#[component]
fn UndoButton() -> impl IntoView {
    let (game, announcer, storage) = (use_game::<AnyReverse>(), use_announcer(), use_storage());
    let undo = move || {
        if let Some(finished) = game.play.finished.write().take() {
            finished.result.forget(storage.store());
        }
        game.update(|session| {
            let Record { deal, moves, elapsed, .. } = session.record();
            let moves = moves.split_last().map_or(&[][..], |(_, earlier)| earlier).to_vec();
            *session =
                Session::replay(&Record { deal: *deal, ease: None, moves, elapsed: *elapsed });
            true
        });
        if let Some(letter) = game.peek(AnyReverse::asking) {
            announcer.report(Event::Undone(letter));
        }
    };
    view! { <Button label=t!("undo") on_press=undo /> }
}
