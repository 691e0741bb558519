//! The card that takes the keys' place when a word is won or lost.

use leptos::prelude::*;

use super::announcer::clue_of;
use super::review::{WordReview, review_title};
use crate::games::hangman::{Hangman, Round};
use crate::games::{Game, Outcome};
use crate::ui::components::{Button, Dialog, OnDemand, SLOT, SayButton, Sentence, lazy};
use crate::ui::context::use_voice;
use crate::ui::messages::t;
use crate::ui::play::{
    Actions, Cheer, Ending, EndingButtons, MainButton, Placement, use_clues, use_game,
};

/// How a duel ends each word.
#[derive(Clone, Copy)]
pub struct DuelEnding {
    /// Who guessed, counted from 0.
    pub guesser: usize,
    pub on_swap: Callback<()>,
}

/// What follows a word, for its card to find in the context.
#[derive(Clone, Copy)]
pub struct WayOn {
    pub duel: Option<DuelEnding>,
    pub on_next_word: Callback<()>,
}

#[component]
pub fn WordEnding() -> impl IntoView {
    let WayOn { duel, on_next_word } = expect_context();
    let (game, clues) = (use_game::<Hangman>(), use_clues());
    let (word, is_won) = game.peek(|game| {
        (game.round().puzzle().word.clone(), game.round().outcome() == Some(Outcome::Won))
    });
    let title = match duel {
        Some(DuelEnding { guesser, .. }) => {
            t!("duel-point", player = 1 + if is_won { guesser } else { 1 - guesser })
        }
        None => game.peek(title),
    };
    let can_review = word.dictionary_form().is_some()
        && game.play.launch().lesson().is_none()
        && game.play.launch().setup.language().is_full();
    let cheer = Cheer::of(is_won, game.peek(is_special));
    let (voice, spoken) = (use_voice(game.play.launch().setup.language()), word.to_string());
    view! {
        <Ending
            placement=Placement::InPlaceOfKeys
            title
            cheer
            more=move || can_review.then(ReviewButton)
        >
            <p class="answer">
                <Sentence text=t!("hangman-answer", word = SLOT)>
                    <b data-testid="answer" dir="auto" translate="no">
                        {word.to_string()}
                    </b>
                </Sentence>
            </p>
            <SayButton voice word=spoken />
            <p class="meaning" dir="auto">
                {game.select(move |game| clue_of(clues, game.round()).unwrap_or_default())}
            </p>
            <Actions slot>
                <NextStep duel on_next_word />
            </Actions>
        </Ending>
    }
}

#[component]
fn NextStep(duel: Option<DuelEnding>, on_next_word: Callback<()>) -> impl IntoView {
    let (outcome, is_streak) =
        use_game::<Hangman>().peek(|game| (game.outcome(), game.deal().sudden_death));
    let (label, on_press) = match (duel, outcome) {
        (Some(duel), _) => (t!("duel-swap"), duel.on_swap),
        (None, None) => (t!("hangman-next-word"), on_next_word),
        (None, Some(_)) => {
            let again =
                if is_streak { t!("hangman-new-streak") } else { t!("hangman-another-word") };
            return view! { <EndingButtons again /> }.into_any();
        }
    };
    view! { <MainButton label on_press /> }.into_any()
}

#[component]
fn ReviewButton() -> impl IntoView {
    let (title, is_open) = (use_game().peek(review_title), RwSignal::new(false));
    view! {
        <Button label=title.clone() on_press=move || is_open.set(true) />
        <Dialog id="review" label=title is_open>
            <OnDemand view=lazy!(modes, <WordReview />) />
        </Dialog>
    }
}

/// A word without a miss or on the last guess, or every word of several.
fn is_special(game: &Hangman) -> bool {
    let is_clean_sweep = game.word_number() > 1 && game.outcome() == Some(Outcome::Won);
    is_clean_sweep || game.round().bad_guesses() == 0 || game.round().guesses_left() == 1
}

fn is_nearly_found(round: &Round) -> bool {
    round.puzzle().word.tiles().iter().filter(|tile| !round.shows(tile)).count() <= 2
        && round.guesses().iter().any(|&letter| round.verdict(letter) == Some(true))
}

fn title(game: &Hangman) -> String {
    let (round, won) = (game.round(), game.words_won());
    match (round.outcome(), game.outcome()) {
        (_, Some(Outcome::Lost)) if game.deal().sudden_death => {
            t!("hangman-streak-over", count = won)
        }
        (_, Some(_)) if game.word_number() > 1 => {
            t!("hangman-tally", won = won, met = game.word_number())
        }
        (Some(Outcome::Won), _) => match (round.bad_guesses(), round.guesses_left()) {
            (0, _) => t!("hangman-flawless", points = round.score()),
            (_, 1) => t!("hangman-just-in-time", points = round.score()),
            _ => t!("hangman-got-it", points = round.score()),
        },
        _ if round.guesses_left() > 0 => t!("time-up"),
        _ if is_nearly_found(round) => t!("hangman-so-close"),
        _ => t!("hangman-tricky"),
    }
}
