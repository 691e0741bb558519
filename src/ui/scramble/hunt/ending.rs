//! The card after each round of a hunt, which reviews its words.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::sound::Cue;
use crate::games::hunt::{Hunt, Move};
use crate::games::{Game, Outcome};
use crate::ui::context::{use_sound, use_words};
use crate::ui::messages::{number, t};
use crate::ui::play::{
    Actions, Cheer, Ending, EndingButtons, FinalScore, MainButton, Placement, use_game,
};
use crate::ui::scramble::word_list::{WordGroup, WordRow, WordsRegion};
use crate::words::Answers;

#[component]
pub fn HuntEnding(answers: Arc<Answers>) -> impl IntoView {
    let game = use_game::<Hunt>();
    let (outcome, is_cleared, score) =
        game.peek(|game| (game.outcome(), game.has_full_word(), game.score()));
    use_sound().play(if is_cleared { Cue::Won } else { Cue::Lost });

    let (title, label) = match outcome {
        None => (
            t!("hunt-round-cleared", round = game.peek(Hunt::round_number)),
            t!("hunt-score-so-far"),
        ),
        Some(Outcome::Won) => (t!("hunt-won"), t!("final-score")),
        Some(Outcome::Lost) => (t!("hunt-lost"), t!("final-score")),
    };
    let found: usize = game.peek(|game| game.rounds().map(|(_, found)| found.len()).sum());
    let next_round = move || {
        game.make(Move::NextRound);
    };
    view! {
        <Ending
            placement=Placement::OverTheGame
            title
            cheer=Cheer::of(is_cleared, outcome == Some(Outcome::Won))
        >
            <FinalScore label score=number(score) detail=t!("hunt-words-found", count = found) />
            <WordsRegion>
                <RoundWords answers />
            </WordsRegion>
            <Actions slot>
                {match outcome {
                    None => {
                        view! { <MainButton label=t!("hunt-next-round") on_press=next_round /> }
                            .into_any()
                    }
                    Some(_) => view! { <EndingButtons /> }.into_any(),
                }}
            </Actions>
        </Ending>
    }
}

/// Every word found, from this round back, and those that this round missed.
#[component]
fn RoundWords(answers: Arc<Answers>) -> impl IntoView {
    // The tiles have no accents, and only the dictionary knows those of a bonus word.
    let dictionary = untrack(|| use_words().dictionary().result()).and_then(Result::ok);
    let lexicon = dictionary.as_deref().unwrap_or(answers.lexicon());
    let row = |word: &String, is_solved: bool| {
        let note = is_solved.then(|| t!("points-gained", points = Hunt::points(word)));
        let (word, note) = (lexicon.word(word)?, note.unwrap_or_default());
        Some(view! { <WordRow word is_solved note /> }.into_any())
    };
    let (found, missed) = use_game::<Hunt>().peek(|game| {
        let missed = game.rack().common.iter().rev().filter(|word| !game.found().contains(word));
        let rounds: Vec<&[String]> = game.rounds().map(|(_, found)| found).collect();
        let found = rounds.into_iter().rev().flatten().filter_map(|word| row(word, true)).collect();
        (found, missed.filter_map(|word| row(word, false)).collect())
    });
    view! {
        <WordGroup heading=t!("words-found") rows=found />
        <WordGroup heading=t!("words-missed") rows=missed />
    }
}
