//! The end of a round: the score, and every word with its clue.

use leptos::prelude::*;
use recess::games::scramble::{Attempt, Scramble};
use recess::games::{Countdown, Game};
use recess::words::Word;

use crate::browser::sound::Cue;
use crate::ui::parts::{counted, icon};
use crate::ui::play::sheet::{aftermath, closing_buttons};
use crate::ui::play::{self, Live, Play, clue};
use crate::ui::reactive::{derived, nothing};

pub fn sheet(live: Live<Scramble>) -> AnyView {
    let session = live.session.read_untracked();
    let (app, game) = (live.play.app, session.game());
    clue::prefetch(live.play);
    let solved = game.words_solved();
    app.sound(if solved > 0 { Cue::Won } else { Cue::Lost });

    let entry = |attempt: &Attempt| {
        let word = &attempt.puzzle().word;
        let note = match attempt.solution() {
            Some(other) if other != word => format!("as {other} +{}", game.points(attempt)),
            Some(_) => format!("+{}", game.points(attempt)),
            None => String::new(),
        };
        entry(live.play, word, attempt.solution().is_some(), note)
    };
    let entries = |is_solved| {
        game.attempts().iter().filter(move |attempt| attempt.solution().is_some() == is_solved)
    };
    let lists = vec![
        group("Missed", entries(false).map(entry).collect()),
        group("Solved", entries(true).map(entry).collect()),
    ];
    let title =
        if game.countdown().is_some_and(Countdown::is_out) { "Time’s up!" } else { "All done!" };
    let body = summary(
        live.play,
        "Final score",
        game.score(),
        format!("{} solved", counted(solved, "word")),
        lists,
    );
    let kind = if 2 * solved > game.attempts().len() { "over won" } else { "over" };
    play::sheet::sheet(kind, title.into(), body, closing_buttons(live.play, "Play again"))
}

/// The final score over a scrolling list of words.
pub fn summary(
    play: Play,
    label: &'static str,
    score: u32,
    tally: String,
    lists: Vec<AnyView>,
) -> AnyView {
    view! {
        <p class="final">{label} " " <b>{score.to_string()}</b> " " <span>{tally}</span></p>
        <div class="review" tabindex="0" role="region" aria-label="The words">{lists}</div>
        {aftermath(play)}
    }
    .into_any()
}

pub fn group(heading: &'static str, entries: Vec<AnyView>) -> AnyView {
    if entries.is_empty() {
        nothing()
    } else {
        view! { <h3>{heading}</h3> <ul>{entries}</ul> }.into_any()
    }
}

pub fn entry(play: Play, word: &Word, is_solved: bool, note: String) -> AnyView {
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
        </li>
    }
    .into_any()
}
