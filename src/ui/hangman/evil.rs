//! Hangman against the opponent who changes its word, and its confession afterwards.

use leptos::prelude::*;
use recess::games::hangman::evil::{self, Turn};
use recess::games::hangman::{self, Hangman, Mode, Move};
use recess::records::Occasion;
use recess::words::Answers;

use super::coach::{table, verdict};
use super::open_on_own_terms;
use super::table::Company;
use crate::ui::parts::counted;
use crate::ui::play::{self, Live};
use crate::ui::word_data::with_answers;

pub fn screen(occasion: Occasion) -> AnyView {
    with_answers(occasion, |occasion, answers| {
        let (setup, seed) = (&occasion.setup, play::seed(&occasion.setup));
        let opponent = Callback::new(move |(live, letter): (Live<Hangman>, _)| {
            live.peek(|game| evil::answer(game, letter, answers))
        });
        open_on_own_terms(occasion, Company::Evil(opponent), &|| {
            hangman::given(&setup.words, Mode::Evil)
                .or_else(|| hangman::evasive(answers, setup.difficulty.unwrap_or_default(), seed))
        })
    })
}

/// `moves` are those made on the word on the table.
pub fn confession(game: &Hangman, moves: &[Move], answers: &Answers) -> AnyView {
    let guesses = moves.iter().filter_map(|played| match played {
        Move::Guess(letter) => Some((*letter, None)),
        Move::Dodge(letter, word) => Some((*letter, Some(word.clone()))),
        Move::BuyClue | Move::NextWord => None,
    });
    let first = &game.deal().puzzles()[game.word_number() - 1].word;
    let turns = evil::review(answers, first, &guesses.collect::<Vec<_>>());
    let dodges = turns.iter().filter(|turn| turn.dropped.is_some()).count();
    let row = |Turn { guess, is_hit, dropped, held, before, after }: &Turn| {
        let did = match dropped {
            Some(dropped) => format!("Dropped {dropped} for {held}"),
            None => format!("Kept {held}"),
        };
        vec![
            verdict(*guess, *is_hit),
            format!("{before}\u{A0}→\u{A0}{after}").into_any(),
            did.into_any(),
        ]
    };
    view! {
        <p>{format!("It began with {first}, and changed its word {}.", counted(dodges, "time"))}</p>
        {table(&["Guess", "Words left", "What it did"], turns.iter().map(row).collect())}
    }
    .into_any()
}
