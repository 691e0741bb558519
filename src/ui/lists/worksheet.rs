//! A list on paper: a scramble worksheet, and its answer key on a page of its own.

use leptos::prelude::*;
use recess::games::Random;
use recess::games::scramble::Puzzle;
use recess::records::lists::{Lesson, WordList};
use recess::records::{Address, Link};
use recess::words::{Clues, Lexicon, Tile};

use super::MISSING;
use crate::browser::storage::store;
use crate::browser::{fresh_seed, window};
use crate::ui::app::app;
use crate::ui::parts::{bad_address, button, link, plain_page};
use crate::ui::reactive::{action, dynamic};

pub fn screen(id: &str) -> AnyView {
    let Some(list) = WordList::load(store(), id) else { return bad_address(&MISSING) };
    let (address, lesson) = (Address::Linked(Link::Worksheet, id.into()), Lesson::new(list, None));
    // The same mix on each visit, so that a key printed later fits the sheets printed today.
    let first_seed = Random::seed_of(id.chars());

    app().clues.request();
    app().dictionary.gate(&address.clone(), move |dictionary| {
        let (address, lesson) = (address.clone(), lesson.clone());
        app().clues.gate(&address.clone(), move |clues| {
            let content = preview(lesson.clone(), first_seed, dictionary, clues);
            plain_page(address.screen(), address.title(), content)
        })
    })
}

fn preview(
    lesson: Lesson,
    seed: u32,
    dictionary: &'static Lexicon,
    clues: &'static Clues,
) -> AnyView {
    let seed = RwSignal::new(seed);
    let pages = dynamic(move || {
        let deal = lesson.scramble(dictionary, seed.get());
        pages(&lesson, deal.as_ref().map_or(&[], |deal| deal.puzzles()), clues)
    });
    view! {
        <div class="buttons">
            {button("Print", "primary", action(|| drop(window().print())))}
            {button("Mix again", "", action(move || seed.set(fresh_seed())))}
            {link(&Address::Lists, "", "", "Back to lists")}
        </div>
        {pages}
    }
    .into_any()
}

fn pages(lesson: &Lesson, puzzles: &[Puzzle], clues: &Clues) -> AnyView {
    let question = |puzzle: &Puzzle| {
        let blank = |tile: &Tile| match (tile.letter(), tile.face()) {
            (Some(_), _) => view! { <i></i> }.into_any(),
            (None, face) => view! { <span>{face.to_owned()}</span> }.into_any(),
        };
        view! {
            <li>
                <b class="mixed" translate="no">{mixed(puzzle)}</b>
                <span class="blanks">{puzzle.word.tiles().iter().map(blank).collect::<Vec<_>>()}</span>
                <small>{lesson.clue(&puzzle.word).unwrap_or("").to_owned()}</small>
            </li>
        }
        .into_any()
    };
    let answer = |puzzle: &Puzzle| {
        let fit = puzzle.anagrams.iter().filter(|other| clues.may_show(other));
        let others: String = fit.fold(String::new(), |list, other| format!("{list} or {other}"));
        view! { <li translate="no"><b>{puzzle.word.to_string()}</b> {others} <small>{mixed(puzzle)}</small></li> }.into_any()
    };
    view! {
        <section class="paper questions" aria-label="Worksheet">
            <p class="fill-in"><span>"Name"</span> <span>"Date"</span></p>
            <h2>{lesson.list.name.clone()}</h2>
            <p>"Put the letters in order to make each word."</p>
            <ol>{puzzles.iter().map(question).collect::<Vec<_>>()}</ol>
        </section>
        <section class="paper answers" aria-label="Answer key">
            <h2>{format!("Answer key: {}", lesson.list.name)}</h2>
            <ol>{puzzles.iter().map(answer).collect::<Vec<_>>()}</ol>
        </section>
    }
    .into_any()
}

fn mixed(puzzle: &Puzzle) -> String {
    puzzle.order.iter().filter_map(|&tile| puzzle.word.tiles().get(tile)).map(Tile::face).collect()
}
