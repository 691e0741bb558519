//! How the evil opponent changed its word.

use std::sync::Arc;

use leptos::prelude::*;

use super::review_table::{GuessRow, ReviewTable};
use crate::games::hangman::evil::{self, Turn};
use crate::games::hangman::{Hangman, Move};
use crate::ui::components::Loaded;
use crate::ui::context::{ALL_ANSWERS, use_words};
use crate::ui::messages::t;
use crate::ui::play::use_game;
use crate::words::Answers;

/// `moves` are those made on the last word.
#[component]
pub fn Confession(moves: Vec<Move>) -> impl IntoView {
    let words = use_words();
    view! {
        <Loaded fetch=move || words.answers(ALL_ANSWERS).get() let:answers>
            <Dodges moves=moves.clone() answers />
        </Loaded>
    }
}

#[component]
fn Dodges(moves: Vec<Move>, answers: Arc<Answers>) -> impl IntoView {
    let guesses = moves.into_iter().filter_map(|played| match played {
        Move::Guess(letter) => Some((letter, None)),
        Move::Dodge(letter, word) => Some((letter, Some(word))),
        Move::BuyClue | Move::NextWord => None,
    });
    let first = use_game::<Hangman>()
        .peek(|game| game.deal().puzzles()[game.word_number() - 1].word.clone());
    let turns = evil::review(&answers, &first, &guesses.collect::<Vec<_>>());
    let dodges = turns.iter().filter(|turn| turn.dropped.is_some()).count();
    view! {
        <p>{t!("confession-summary", word = first, count = dodges)}</p>
        <ReviewTable headings=vec![
            t!("review-guess"),
            t!("confession-words-left"),
            t!("confession-deed"),
        ]>{turns.into_iter().map(|turn| view! { <TurnRow turn /> }).collect_view()}</ReviewTable>
    }
}

#[component]
fn TurnRow(turn: Turn) -> impl IntoView {
    let Turn { guess, is_hit, dropped, held, before, after } = turn;
    let deed = match dropped {
        Some(dropped) => t!("confession-dropped", dropped = dropped, held = held),
        None => t!("confession-kept", held = held),
    };
    view! {
        <GuessRow letter=guess is_hit>
            <td>{t!("confession-narrowed", before = before, after = after)}</td>
            <td>{deed}</td>
        </GuessRow>
    }
}
