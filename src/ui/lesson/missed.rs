//! Puts each word that is missed in a list's game into the boxes, as it happens.

use leptos::prelude::*;

use crate::browser::calendar;
use crate::games::hangman::Hangman;
use crate::games::scramble::Scramble;
use crate::games::snake::spelling::WordSnake;
use crate::records::Card;
use crate::records::lists::{Grade, WordResult};
use crate::ui::context::use_storage;
use crate::ui::play::{LiveGame, use_launch};

/// The ladder sees to its own.
#[component]
pub fn KeepMissedWords() -> impl IntoView {
    let (launch, storage, Some(last)) = (use_launch(), use_storage(), last_finished()) else {
        return;
    };
    let keep = move |result: &WordResult| {
        let lesson = launch.lesson()?;
        let entry = &lesson.set.list.entries[*lesson.places().get(&result.word.to_string())?];
        let card = Card::missed(
            lesson.list.language(),
            entry,
            [lesson.set.plan.counts_accents, lesson.set.plan.counts_capitals],
            calendar::now(),
        );
        storage.report(card.save(storage.store()));
        Some(())
    };
    let on_finish = move |result: &Option<WordResult>, _: Option<&_>, _| {
        result.as_ref().filter(|it| it.grade != Grade::Right).and_then(&keep)
    };
    Effect::watch(move || last.get(), on_finish, false);
}

fn last_finished() -> Option<Memo<Option<WordResult>>> {
    let in_hangman = use_context::<LiveGame<Hangman>>().map(|game| {
        game.select(|game| game.round().outcome().map(|_| WordResult::from(game.round())))
    });
    let in_snake = use_context::<LiveGame<WordSnake>>()
        .map(|game| game.select(|game| game.referee().finished().last().map(WordResult::eaten)));
    in_hangman.or(in_snake).or_else(|| {
        Some(
            use_context::<LiveGame<Scramble>>()?
                .select(|game| game.last_finished().map(WordResult::from)),
        )
    })
}
