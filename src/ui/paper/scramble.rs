//! Mixed letters, to be put in order.

use std::sync::Arc;

use leptos::prelude::*;

use super::materials::Materials;
use super::page::{KeyPage, PupilPage};
use crate::games::scramble::Puzzle;
use crate::ui::messages::t;
use crate::ui::play::direction;
use crate::words::{Clues, Tile};

/// The sheet, and its key.
pub fn scramble(materials: &Materials, seed: u32) -> (AnyView, AnyView) {
    let Materials { lesson, dictionary, clues, .. } = materials;
    let puzzles =
        lesson.scramble(dictionary, seed).map(|it| it.puzzles().to_vec()).unwrap_or_default();
    let question = |puzzle: &Puzzle| {
        let clue = lesson.clue(&puzzle.word).unwrap_or("").to_owned();
        view! { <QuestionRow puzzle=puzzle.clone() clue /> }
    };
    let questions = puzzles.iter().map(question).collect_view();
    let answers = puzzles
        .into_iter()
        .map(|puzzle| view! { <AnswerRow puzzle clues=Arc::clone(clues) /> })
        .collect_view();
    let edition = materials.edition(seed);
    let sheet = view! {
        <PupilPage class="questions" kind=t!("scramble") list=materials.name() task=t!("worksheet-task") edition>
            <ol>{questions}</ol>
        </PupilPage>
    };
    let key = view! {
        <KeyPage class="answers" kind=t!("scramble") list=materials.name() edition>
            <ol>{answers}</ol>
        </KeyPage>
    };
    (sheet.into_any(), key.into_any())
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
