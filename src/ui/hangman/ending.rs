//! The card that takes the keys' place when a word is won or lost.

use leptos::prelude::*;
use recess::games::hangman::{Hangman, Move};
use recess::games::{Game, Outcome};

use super::duel::Seats;
use super::scene::clue_of;
use super::table::make;
use crate::ui::on_demand;
use crate::ui::parts::{button, counted, dialog};
use crate::ui::play::{Ending, Live, clue};
use crate::ui::reactive::action;

pub fn sheet(live: Live<Hangman>, duel: Option<Seats>) -> AnyView {
    clue::prefetch(live.play);
    let session = live.session.read_untracked();
    let (game, round) = (session.game(), session.game().round());
    let is_won = round.outcome() == Some(Outcome::Won);
    let mut buttons = match (duel, game.outcome()) {
        (Some(seats), _) => vec![button("Swap over", "primary", action(move || seats.swap()))],
        (None, None) => {
            vec![button("Next word", "primary", action(move || make(live, Move::NextWord)))]
        }
        (None, Some(_)) if game.deal().sudden_death => Ending::buttons(live.play, "New streak"),
        (None, Some(_)) => Ending::buttons(live.play, "Another word"),
    };
    let label = if game.deal().is_evil { "How it dodged" } else { "Coach" };
    let can_review =
        round.puzzle().word.dictionary_form().is_some() && live.play.lesson().is_none();
    buttons.extend(can_review.then(|| review_button(live, label)));
    let answer = round.puzzle().word.to_string();
    let clue = live.watch(move |game| clue_of(live.play, game.round()).unwrap_or_default());
    let story = view! {
        <p class="answer">"The word was " <b data-testid="answer" translate="no">{answer}</b></p>
        <p class="meaning">{clue}</p>

    };
    let title = duel.map_or_else(|| title(game), |seats| seats.verdict(is_won));
    Ending { title, is_triumph: is_won, story: story.into_any(), buttons }.inline(live.play)
}

/// The button that opens a review of the word, and the dialog that holds it.
fn review_button(live: Live<Hangman>, label: &'static str) -> AnyView {
    let (open, dialog) =
        dialog("review", label, move || on_demand::coach().gate_part(move |build| build(live)));
    view! { {button(label, "", open)} {dialog} }.into_any()
}

fn title(game: &Hangman) -> String {
    let (round, won) = (game.round(), game.words_won());
    match (round.outcome(), game.outcome()) {
        (_, Some(Outcome::Lost)) if game.deal().sudden_death => {
            format!("Streak over: {}", counted(won, "word"))
        }
        (_, Some(_)) if game.word_number() > 1 => {
            format!("You got {won} of {}", game.word_number())
        }
        (Some(Outcome::Won), _) => {
            let cheer = match (round.bad_guesses(), round.guesses_left()) {
                (0, _) => "Flawless!",
                (_, 1) => "Just in time!",
                _ => "You got it!",
            };
            format!("{cheer} +{}", round.score())
        }
        _ if round.guesses_left() > 0 => "Time’s up!".into(),
        _ => "Out of guesses".into(),
    }
}
