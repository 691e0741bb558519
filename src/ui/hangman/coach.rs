//! The review of a finished word: each guess beside the best one, and the player's skill and luck.

use leptos::prelude::*;
use recess::games::hangman::coach::{Action, Chance, Coach, Played, Review, Step, Unreviewable};
use recess::games::hangman::solver::Source;
use recess::games::hangman::{Hangman, Move};
use recess::words::{Answers, Letter, Lexicon};

use super::evil::confession;
use super::work::in_stints;
use crate::ui::parts::{dialog_head, figures, icon};
use crate::ui::play::Live;
use crate::ui::reactive::{derived, dynamic, nothing};

pub fn view(live: Live<Hangman>) -> AnyView {
    let is_evil = live.peek(|game| game.deal().is_evil);
    let content = live.play.app.answers("answers").gate_part(move |answers| {
        if is_evil {
            live.peek(|game| confession(game, &last_moves(live), answers))
        } else {
            coaching(live, answers, None)
        }
    });
    view! {
        {dialog_head(derived(move || if is_evil { "How it dodged" } else { "Coach" }.into()))}
        <div class="coaching" tabindex="0" role="region" aria-label="Guess by guess">{content}</div>
    }
    .into_any()
}

/// The moves made on the word on the table.
fn last_moves(live: Live<Hangman>) -> Vec<Move> {
    let session = live.session.read_untracked();
    let last = session.record().moves.rsplit(|(_, played)| *played == Move::NextWord).next();
    last.unwrap_or_default().iter().map(|(_, played)| played.clone()).collect()
}

fn coaching(
    live: Live<Hangman>,
    answers: &'static Answers,
    dictionary: Option<&'static Lexicon>,
) -> AnyView {
    let action = |played| {
        if let Move::Guess(letter) = played { Action::Guess(letter) } else { Action::Clue }
    };
    let actions: Vec<Action> = last_moves(live).into_iter().map(action).collect();
    let coach = live.peek(|game| {
        let (puzzle, allowance) = (game.round().puzzle(), game.deal().allowance);
        let played =
            Played { word: &puzzle.word, category: puzzle.category, allowance, actions: &actions };
        Coach::new(played, answers, dictionary)
    });
    match coach {
        Ok(coach) => {
            let review = RwSignal::new(None);
            in_stints(coach, move |done| review.set(Some(done)));
            dynamic(move || {
                review
                    .read()
                    .as_ref()
                    .map_or_else(|| view! { <p role="status">"Thinking…"</p> }.into_any(), report)
            })
        }
        Err(Unreviewable::NeedsDictionary) => live
            .play
            .app
            .dictionary
            .gate_part(move |dictionary| coaching(live, answers, Some(dictionary))),
        Err(reason) => view! { <p>{reason.to_string()}</p> }.into_any(),
    }
}

fn report(Review { source, steps, skill, luck }: &Review) -> AnyView {
    let among = match source {
        Source::Category(category) => {
            format!("our answers about {}", category.label().to_ascii_lowercase())
        }
        Source::Answers => "all our answers".into(),
        Source::Dictionary => "the whole dictionary".into(),
    };
    let row = |step: &Step| {
        let Step::Guess(guess) = step else {
            return vec!["Clue".into_any(), nothing(), nothing(), nothing()];
        };
        // The dictionary has words that are no company for a class.
        let examples =
            if *source == Source::Dictionary { String::new() } else { guess.examples.join(", ") };
        let best = if guess.played.letter == guess.best.letter {
            view! { <b class="good">"Yours!"</b> }.into_any()
        } else {
            view! { <b translate="no">{guess.best.letter.to_string()}</b> {format!(" {}%", guess.best.percent())} }.into_any()
        };
        let possible = view! { {guess.played.possible.to_string()} " " <small>{examples}</small> };
        vec![
            verdict(guess.played.letter, guess.is_hit),
            possible.into_any(),
            odds(guess.played),
            best,
        ]
    };
    view! {
        {figures(vec![("Skill", skill.to_string()), ("Luck", luck.to_string())])}
        <p data-testid="coach-summary">
            {format!(
                "Your letters had {skill}% of the best letters’ chances, and {luck} in 100 players \
                 who took the same chances would get fewer right than you did."
            )}
        </p>
        {table(&["Guess", "Words possible", "Chance", "Best letter"], steps.iter().map(row).collect())}
        <p class="small-print">
            {format!(
                "The coach sees only what you saw, and counts words among {among}. Its best letter is \
                 the one that loses the fewest words in the end, which is not always the likeliest."
            )}
        </p>
    }
    .into_any()
}

fn odds(chance: Chance) -> AnyView {
    let percent = format!("{}%", chance.percent());
    view! { <span class="meter" style=("--share", percent.clone())>{percent.clone()}</span> }
        .into_any()
}

pub fn verdict(letter: Letter, is_hit: bool) -> AnyView {
    let (class, symbol, word) =
        if is_hit { ("good", "tick", " right") } else { ("bad", "cross", " wrong") };
    view! {
        <b class=class translate="no">
            {letter.to_string()} " " {icon(symbol)} <span class="unseen">{word}</span>
        </b>
    }
    .into_any()
}

pub fn table(headings: &[&'static str], rows: Vec<Vec<AnyView>>) -> AnyView {
    let headings: Vec<_> = headings
        .iter()
        .map(|&heading| view! { <th scope="col">{heading}</th> }.into_any())
        .collect();
    let row = |cells: Vec<AnyView>| {
        let cells: Vec<_> =
            cells.into_iter().map(|cell| view! { <td>{cell}</td> }.into_any()).collect();
        view! { <tr data-testid="review-row">{cells}</tr> }.into_any()
    };
    let rows: Vec<_> = rows.into_iter().map(row).collect();
    view! { <table><thead><tr>{headings}</tr></thead> <tbody>{rows}</tbody></table> }.into_any()
}
