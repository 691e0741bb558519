//! A list on paper: a scramble worksheet, and its answer key on a page of its own.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::{fresh_seed, graphemes};
use crate::games::Random;
use crate::games::scramble::Puzzle;
use crate::records::Route;
use crate::records::lists::{Assignment, Lesson, WorksheetMix};
use crate::ui::components::{Button, ButtonKind, LinkButton, Loaded, NotFound, Page, PageName};
use crate::ui::context::{use_changes, use_storage, use_words};
use crate::ui::messages::t;
use crate::ui::play::direction;
use crate::words::{Clues, Language, Lexicon, Tile};

#[component]
pub fn WorksheetScreen(id: String) -> impl IntoView {
    let Some(set) = use_storage().store().get::<Assignment>(&id) else {
        return view! { <NotFound message=t!("list-missing") /> }.into_any();
    };
    let words = use_words().in_language(set.list.language());
    let lesson = StoredValue::new(Lesson::of(set, None));
    // The same mix on each visit, so that a key printed later fits the sheets printed today.
    let (storage, changes, id) =
        (use_storage(), use_changes::<WorksheetMix>(), StoredValue::new(id));
    let seed = Memo::new(move |_| match changes.with(|_| storage.store().get(&id.read_value())) {
        Some(WorksheetMix(seed)) => seed,
        None => Random::seed_of(id.read_value().chars()),
    });
    let on_mix =
        Callback::new(move |()| storage.save(&id.get_value(), &WorksheetMix(fresh_seed())));
    let fetch = move || async move {
        words.clues().request();
        words.dictionary().request();
        if lesson.read_value().list.language() != Language::ENGLISH {
            let matching = lesson.read_value().matching();
            if let Some(orthography) = words.orthography(matching).await? {
                lesson.try_update_value(|it| *it = it.clone().respelled(&orthography, graphemes));
            }
        }
        Ok((words.dictionary().get().await?, words.clues().get().await?))
    };
    let page = PageName { screen: "worksheet", title: t!("worksheet") };
    view! {
        <Loaded fetch page let((dictionary, clues))>
            <Worksheet lesson seed on_mix dictionary clues />
        </Loaded>
    }
    .into_any()
}

#[component]
fn Worksheet(
    lesson: StoredValue<Lesson>,
    seed: Memo<u32>,
    on_mix: Callback<()>,
    dictionary: Arc<Lexicon>,
    clues: Arc<Clues>,
) -> impl IntoView {
    let name = lesson.read_value().list.name.clone();
    let puzzles = Memo::new(move |_| {
        let deal = lesson.read_value().scramble(&dictionary, seed.get());
        deal.map(|deal| deal.puzzles().to_vec()).unwrap_or_default()
    });
    let question = move |puzzle: Puzzle| {
        let clue = lesson.read_value().clue(&puzzle.word).unwrap_or("").to_owned();
        view! { <QuestionRow puzzle clue /> }
    };
    let answers = move || {
        puzzles
            .get()
            .into_iter()
            .map(|puzzle| view! { <AnswerRow puzzle clues=Arc::clone(&clues) /> })
            .collect_view()
    };
    let key_title = t!("worksheet-key-of", list = name);
    view! {
        <Page screen="worksheet" title=t!("worksheet")>
            <div class="buttons">
                <Button
                    kind=ButtonKind::Primary
                    label=t!("worksheet-print")
                    on_press=|| drop(window().print())
                />
                <Button label=t!("worksheet-mix") on_press=on_mix />
                <LinkButton to=Route::Lists label=t!("worksheet-back") />
            </div>
            <section class="paper questions" aria-label=t!("worksheet")>
                <p class="fill-in">
                    <span>{t!("worksheet-name")}</span>
                    <span>{t!("worksheet-date")}</span>
                </p>
                <h2>{name}</h2>
                <p>{t!("worksheet-task")}</p>
                <ol>{move || puzzles.get().into_iter().map(question).collect_view()}</ol>
            </section>
            <section class="paper answers" aria-label=t!("worksheet-key")>
                <h2>{key_title}</h2>
                <ol>{answers}</ol>
            </section>
        </Page>
    }
}

#[component]
fn QuestionRow(puzzle: Puzzle, clue: String) -> impl IntoView {
    let blank = |tile: &Tile| match tile.letter() {
        Some(_) => view! { <i></i> }.into_any(),
        None => view! { <span>{tile.face().to_owned()}</span> }.into_any(),
    };
    view! {
        <li dir=direction(&puzzle.word)>
            <b class="mixed" translate="no">
                {mixed(&puzzle)}
            </b>
            <span class="blanks">{puzzle.word.tiles().iter().map(blank).collect_view()}</span>
            <small dir="auto">{clue}</small>
        </li>
    }
}

/// The clues say which other answers are fit to be printed.
#[component]
fn AnswerRow(puzzle: Puzzle, clues: Arc<Clues>) -> impl IntoView {
    let others = puzzle.anagrams.iter().filter(|other| clues.may_show(other));
    view! {
        <li dir=direction(&puzzle.word) translate="no">
            <b>{puzzle.word.to_string()}</b>
            {others
                .map(|other| {
                    view! {
                        " "
                        {t!("worksheet-or", word = other)}
                    }
                })
                .collect_view()}
            <small>{mixed(&puzzle)}</small>
        </li>
    }
}

/// Each tile stands apart, or Arabic's letters would join up and Korean's make syllables.
fn mixed(puzzle: &Puzzle) -> impl IntoView + use<> {
    let tiles = puzzle.order.iter().filter_map(|&tile| puzzle.word.tiles().get(tile));
    tiles.map(|tile| view! { <span class="loose">{tile.face().to_owned()}</span> }).collect_view()
}
