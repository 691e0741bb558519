//! The app's side of the game: it thinks of a letter whenever it is its turn.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::announcer::use_announcer;
use crate::games::Phase;
use crate::games::reverse::{AnyReverse, Knowledge, Move, Stuck, Thinking, Thought};
use crate::ui::components::Button;
use crate::ui::context::use_words;
use crate::ui::hangman::stints::Stints;
use crate::ui::messages::t;
use crate::ui::play::use_game;
use crate::words::Answers;

/// Guesses, and shows the line that says what the app knows.
#[component]
pub fn Guesser(answers: Arc<Answers>, needs_length: Memo<bool>) -> impl IntoView {
    let (game, announcer, words) = (use_game::<AnyReverse>(), use_announcer(), use_words());
    let musing = RwSignal::new(t!("thinking"));
    let pattern = game.select(AnyReverse::pattern);
    let is_playing = game.play.is(Phase::Playing);

    // Each run drops the thinking of the run before, so an undo is never answered late. After an
    // undo or a reload there is a letter already, and only the line is wanted.
    Effect::new(move || {
        if pattern.get().is_none() || needs_length.get() || !is_playing.get() {
            return;
        }
        let (answers, dictionary) =
            (answers.clone(), words.dictionary().result().and_then(Result::ok));
        let (state, stints) = (game.peek(AnyReverse::before_asking), Stints::new());
        spawn_local(async move {
            match Thinking::new(&state, &answers, dictionary.as_deref()) {
                Ok(thinking) => {
                    if let Some(thought) = stints.finish(thinking).await {
                        musing.set(describe(&thought));
                        if game.peek(AnyReverse::awaits_guess) {
                            announcer.make(Move::Guess(thought.letter));
                        }
                    }
                }
                Err(Stuck::NeedsDictionary) => {
                    musing.try_set(t!("reverse-needs-dictionary"));
                    words.dictionary().prefetch();
                }
                Err(Stuck::OutOfTurn) => {}
            }
        });
    });

    let awaits_guess = game.select(AnyReverse::awaits_guess);
    let has_failed =
        move || awaits_guess.get() && matches!(words.dictionary().result(), Some(Err(_)));
    view! {
        <p class="topic" data-testid="musing">
            {move || if needs_length.get() { t!("reverse-think-of-a-word") } else { musing.get() }}
        </p>
        <Show when=has_failed>
            <Button label=t!("reverse-retry") on_press=move || words.dictionary().request() />
        </Show>
    }
}

fn describe(thought: &Thought) -> String {
    match (thought.knowledge, &thought.examples[..]) {
        (Knowledge::Answers(1), [word]) => t!("reverse-sure", word = word.to_ascii_uppercase()),
        (Knowledge::Answers(count), _) => t!("reverse-knows-answers", count = count),
        (Knowledge::Dictionary(count), _) => t!("reverse-knows-words", count = count),
        (Knowledge::Spelling, _) => t!("reverse-knows-none"),
    }
}
