//! The card that takes the keys' place when a word is won or lost.

use leptos::prelude::*;

use super::announcer::clue_of;
use super::review::{WordReview, review_title};
use crate::games::hangman::Hangman;
use crate::games::{Game, Outcome};
use crate::ui::components::{Button, Dialog, OnDemand, SLOT, Sentence, lazy};
use crate::ui::messages::t;
use crate::ui::play::{Actions, Ending, EndingButtons, MainButton, Placement, use_clues, use_game};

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
    let (word, is_triumph) = game.peek(|game| {
        (game.round().puzzle().word.clone(), game.round().outcome() == Some(Outcome::Won))
    });
    let title = match duel {
        Some(DuelEnding { guesser, .. }) => {
            t!("duel-point", player = 1 + if is_triumph { guesser } else { 1 - guesser })
        }
        None => game.peek(title),
    };
    let can_review = word.dictionary_form().is_some() && game.play.launch().lesson().is_none();
    view! {
        <Ending placement=Placement::InPlaceOfKeys title is_triumph>
            <p class="answer">
                <Sentence text=t!("hangman-answer", word = SLOT)>
                    <b data-testid="answer" translate="no">
                        {word.to_string()}
                    </b>
                </Sentence>
            </p>
            <p class="meaning">
                {game.select(move |game| clue_of(clues, game.round()).unwrap_or_default())}
            </p>
            <Actions slot>
                <NextStep duel on_next_word />
                {can_review.then(ReviewButton)}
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
            <OnDemand view=lazy!(hangman_modes, <WordReview />) />
        </Dialog>
    }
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
        _ => t!("hangman-out-of-guesses"),
    }
}
