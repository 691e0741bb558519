//! Every word of a round: its clue, the time that it took, and what else its tiles made.

use leptos::prelude::*;

use super::word_list::{WordGroup, WordRow};
use crate::games::Millis;
use crate::games::scramble::{Attempt, Scramble};
use crate::records::lists::{Grade, WordResult};
use crate::ui::context::use_words;
use crate::ui::messages::{facts, t};
use crate::ui::play::{use_game, use_launch};
use crate::words::Word;

#[component]
pub fn RoundReview() -> impl IntoView {
    use_words().clues().request();
    let session = use_game::<Scramble>().session.read_untracked();
    let game = session.game();
    let longest = game.attempts().iter().map(time_spent).max().unwrap_or(0).max(1);
    let rows = |is_solved| {
        let attempts =
            game.attempts().iter().filter(|attempt| attempt.solution().is_some() == is_solved);
        let row = |attempt: &Attempt| {
            view! { <AttemptRow attempt=attempt.clone() points=game.points(attempt) longest /> }
                .into_any()
        };
        attempts.map(row).collect::<Vec<_>>()
    };
    let (missed, solved) = (rows(false), rows(true));
    view! {
        <WordGroup heading=t!("words-missed") rows=missed />
        <WordGroup heading=t!("words-solved") rows=solved />
    }
}

#[component]
fn AttemptRow(attempt: Attempt, points: u32, longest: Millis) -> impl IntoView {
    let (word, solution) = (attempt.puzzle().word.clone(), attempt.solution());
    let note = match solution {
        Some(other) if *other != word => t!("scramble-solved-as", word = other, points = points),
        None if points == 0 => String::new(),
        _ => t!("points-gained", points = points),
    };
    let had_help =
        use_launch().lesson().is_some() && WordResult::from(&attempt).grade == Grade::WithHelp;
    let note = if had_help { facts([note, t!("verdict-with-help")]) } else { note };
    let seconds = f64::from(attempt.time() / 100) / 10.0;
    let time =
        t!("scramble-word-time", seconds = seconds, lost = attempt.charged().div_ceil(1_000));
    let share = format!("{}%", 100 * u64::from(time_spent(&attempt)) / u64::from(longest));
    let mut anagrams = attempt.puzzle().anagrams.clone();
    anagrams.retain(|other| Some(other) != solution);
    view! {
        <WordRow word is_solved=solution.is_some() note>
            <span class="meter" style=("--share", share) data-testid="word-time">
                {time}
            </span>
            <OtherAnswers anagrams />
        </WordRow>
    }
}

/// It waits for the clues, which say what is fit to be shown.
#[component]
fn OtherAnswers(anagrams: Vec<Word>) -> impl IntoView {
    let words = use_words();
    let text = move || {
        let clues = words.clues().result()?.ok()?;
        let fit: Vec<String> =
            anagrams.iter().filter(|word| clues.may_show(word)).map(Word::to_string).collect();
        (!fit.is_empty()).then(|| t!("scramble-other-answers", words = fit.join(", ")))
    };
    view! {
        <span class="others" data-testid="other-answers">
            {text}
        </span>
    }
}

fn time_spent(attempt: &Attempt) -> Millis {
    attempt.time() + attempt.charged()
}
