//! The app's side of the game: it thinks of a letter whenever it is its turn.

use leptos::prelude::*;
use recess::games::Phase;
use recess::games::reverse::{Knowledge, Move, Reverse, Stuck, Thinking, Thought};
use recess::words::Answers;

use super::make;
use crate::ui::hangman::work::in_stints;
use crate::ui::parts::{button, counted};
use crate::ui::play::Live;
use crate::ui::reactive::{action, derived, effect, when};

/// Starts guessing, and gives the line that says what the app knows.
pub fn start(live: Live<Reverse>, answers: &'static Answers) -> AnyView {
    let (dictionary, musing) =
        (live.play.app.dictionary, RwSignal::new(String::from("Think of a word")));
    let (question, is_playing) = (
        live.watch(|game| game.awaits_guess().then(|| game.pattern())),
        live.play.is(Phase::Playing),
    );
    // Each run drops the thinking of the run before, so an undo is never answered late.
    effect(move || {
        if question.get().is_none() || !is_playing.get() {
            return;
        }
        let known = dictionary.result().and_then(Result::ok);
        match live.peek(|game| Thinking::new(game, answers, known)) {
            Ok(thinking) => in_stints(thinking, move |thought| {
                musing.set(describe(&thought));
                make(live, Move::Guess(thought.letter));
            }),
            Err(Stuck::NeedsDictionary) => {
                musing.set("I need my big dictionary for this".into());
                untrack(|| dictionary.prefetch());
            }
            Err(Stuck::OutOfTurn) => {}
        }
    });
    let has_failed =
        derived(move || question.get().is_some() && matches!(dictionary.result(), Some(Err(_))));
    let retry = action(move || dictionary.request());
    view! {
        <p class="topic" data-testid="musing">{derived(move || musing.get())}</p>
        {when(has_failed, move || button("It didn’t load. Try again", "", retry))}
    }
    .into_any()
}

fn describe(thought: &Thought) -> String {
    match (thought.knowledge, &thought.examples[..]) {
        (Knowledge::Answers(1), [word]) => format!("I think it’s {}", word.to_ascii_uppercase()),
        (Knowledge::Answers(count), _) => {
            format!("I know {} like that", counted(count, "common word"))
        }
        (Knowledge::Dictionary(count), _) => {
            format!("My dictionary has {} like that", counted(count, "word"))
        }
        (Knowledge::Spelling, _) => "I don’t know this word, but I’ll try".into(),
    }
}
