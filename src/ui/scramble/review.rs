//! Every word of a round: its clue, the time that it took, and what else its tiles made.

use leptos::prelude::*;
use recess::games::scramble::{Attempt, Scramble};
use recess::words::Word;

use crate::ui::parts::icon;
use crate::ui::play::{Live, Play, clue};
use crate::ui::reactive::{derived, nothing};

pub fn words(live: Live<Scramble>) -> AnyView {
    let session = live.session.read_untracked();
    let (play, game) = (live.play, session.game());
    play.app.clues.request();
    let spent = |attempt: &Attempt| attempt.time() + attempt.charged();
    let longest = game.attempts().iter().map(spent).max().unwrap_or(0).max(1);

    let entry = |attempt: &Attempt| {
        let word = &attempt.puzzle().word;
        let note = match attempt.solution() {
            Some(other) if other != word => format!("as {other} +{}", game.points(attempt)),
            Some(_) => format!("+{}", game.points(attempt)),
            None => String::new(),
        };
        let lost = Some(attempt.charged().div_ceil(1_000)).filter(|&seconds| seconds > 0);
        let lost = lost.map(|seconds| format!(" + {seconds} s lost")).unwrap_or_default();
        let time = format!("{}.{} s{lost}", attempt.time() / 1_000, attempt.time() / 100 % 10);
        let share = format!("{}%", 100 * u64::from(spent(attempt)) / u64::from(longest));
        let more = view! {
            <span class="meter" style=("--share", share) data-testid="word-time">{time}</span>
            {other_answers(play, attempt)}
        };
        entry(play, word, attempt.solution().is_some(), note, more.into_any())
    };
    let entries = |is_solved| {
        game.attempts().iter().filter(move |attempt| attempt.solution().is_some() == is_solved)
    };
    view! { {group("Missed", entries(false).map(entry).collect())} {group("Solved", entries(true).map(entry).collect())} }
        .into_any()
}

fn other_answers(play: Play, attempt: &Attempt) -> AnyView {
    let mut others = attempt.puzzle().anagrams.clone();
    others.retain(|other| Some(other) != attempt.solution());
    let text = derived(move || {
        let Some(Ok(clues)) = play.app.clues.result() else { return String::new() };
        let fit: Vec<String> =
            others.iter().filter(|other| clues.may_show(other)).map(Word::to_string).collect();
        if fit.is_empty() {
            String::new()
        } else {
            format!("The tiles also make {}.", fit.join(", "))
        }
    });
    view! { <span class="others" data-testid="other-answers">{text}</span> }.into_any()
}

pub fn group(heading: &'static str, entries: Vec<AnyView>) -> AnyView {
    if entries.is_empty() {
        nothing()
    } else {
        view! { <h3>{heading}</h3> <ul>{entries}</ul> }.into_any()
    }
}

pub fn entry(play: Play, word: &Word, is_solved: bool, note: String, more: AnyView) -> AnyView {
    let (shown, word) = (word.to_string(), word.clone());
    let clue = derived(move || clue::lookup(play, &word).unwrap_or_default());
    view! {
        <li class=if is_solved { "good" } else { "bad" }>
            {icon(if is_solved { "tick" } else { "cross" })}
            <b translate="no">{shown}</b>
            " "
            <small>{note}</small>
            " "
            <span class="meaning">{clue}</span>
            {more}
        </li>
    }
    .into_any()
}
