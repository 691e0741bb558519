//! The word search and the crossword. A sheet and its key are drawn from one grid.

use leptos::prelude::*;

use super::materials::Materials;
use super::page::{KeyPage, PupilPage};
use crate::paper::{Grid, Placed, can_be_placed, crosswords, word_searches};
use crate::ui::messages::t;
use crate::words::{Tile, Word};

/// Each sheet with its key, and the words that are on none.
pub struct Puzzles {
    pub pages: Vec<(AnyView, AnyView)>,
    pub left_out: Vec<String>,
}

pub fn word_search(materials: &Materials, seed: u32) -> Puzzles {
    let (words, edition, dir) = (materials.words(), materials.edition(seed), materials.direction());
    let censor = |spelling: &str| materials.dictionary.is_unfit_to_print(spelling);
    let pages = |grid: Grid| {
        let hidden = |it: &Placed| view! { <li dir="auto">{words[it.word].to_string()}</li> };
        let (hidden, key) = (grid.placed.iter().map(hidden).collect_view(), grid.clone());
        let sheet = view! {
            <PupilPage class="search" kind=t!("paper-search") list=materials.name() task=t!("paper-search-task") edition>
                <Letters grid dir shows_words=false />
                <ul class="hidden-words" translate="no">{hidden}</ul>
            </PupilPage>
        };
        let key = view! {
            <KeyPage class="search solution" kind=t!("paper-search") list=materials.name() edition>
                <Letters grid=key dir shows_words=true />
            </KeyPage>
        };
        (sheet.into_any(), key.into_any())
    };
    Puzzles {
        pages: word_searches(&words, &materials.alphabet, seed, &censor)
            .into_iter()
            .map(pages)
            .collect(),
        left_out: words.iter().filter(|word| !can_be_placed(word)).map(Word::to_string).collect(),
    }
}

/// With `shows_words`, a band lies along each hidden word.
#[component]
fn Letters(grid: Grid, dir: &'static str, shows_words: bool) -> impl IntoView {
    let band = |Placed { squares, .. }: &Placed| {
        let [(top, left), (bottom, right)] = [squares[0], squares[squares.len() - 1]];
        format!("M{left}.5 {top}.5L{right}.5 {bottom}.5")
    };
    let bands = shows_words.then(|| {
        let paths = grid.placed.iter().map(|it| view! { <path d=band(it) /> }).collect_view();
        view! { <svg viewBox=format!("0 0 {0} {0}", grid.rows.len()) aria-hidden="true">{paths}</svg> }
    });
    let row = |row: &Vec<Option<_>>| {
        let face =
            |tile: &Option<Tile>| view! { <td>{tile.as_ref().map(|it| it.face().to_owned())}</td> };
        view! { <tr>{row.iter().map(face).collect_view()}</tr> }
    };
    view! {
        <div class="grid" dir=dir style=("--columns", grid.rows.len().to_string())>
            {bands}
            <table translate="no">
                <tbody>{grid.rows.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}

/// Of a crossword's clues, to which its grid gives way.
const LETTERS_IN_A_LINE: usize = 52;

/// It has the words that have a clue.
pub fn crossword(materials: &Materials, seed: u32) -> Puzzles {
    let (mut words, mut clues, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
    for (place, word) in materials.words().into_iter().enumerate() {
        match materials.clue(place).filter(|_| can_be_placed(&word)) {
            Some(clue) => {
                words.push(word);
                clues.push(clue);
            }
            None => left_out.push(word.to_string()),
        }
    }
    let (edition, dir) = (materials.edition(seed), materials.direction());
    let pages = |grid: Grid| {
        let list = |heading: String, is_across: bool| {
            let line = |it: &Placed| {
                let clue = t!("paper-clue", clue = clues[it.word], letters = it.squares.len());
                view! { <li><b>{grid.number_at(it.squares[0])}</b> " " <bdi>{clue}</bdi></li> }
            };
            let lines: Vec<_> =
                grid.placed.iter().filter(|it| it.is_across() == is_across).map(line).collect();
            (!lines.is_empty()).then(|| view! { <div><h3>{heading}</h3> <ul>{lines}</ul></div> })
        };
        let lines = |is_across| -> usize {
            let placed = grid.placed.iter().filter(|it| it.is_across() == is_across);
            placed.map(|it| (clues[it.word].chars().count() + 8).div_ceil(LETTERS_IN_A_LINE)).sum()
        };
        let room = format!("clamp(90mm, 180mm - {} * 4.6mm, 140mm)", lines(true).max(lines(false)));
        let (lists, key) =
            ([list(t!("paper-across"), true), list(t!("paper-down"), false)], grid.clone());
        let sheet = view! {
            <PupilPage class="crossword" kind=t!("paper-crossword") list=materials.name() task=t!("paper-crossword-task") edition>
                <div style=("--room", room)>
                    <Squares grid dir is_filled=false />
                </div>
                <div class="crossword-clues" dir=dir>{lists}</div>
            </PupilPage>
        };
        let key = view! {
            <KeyPage class="crossword solution" kind=t!("paper-crossword") list=materials.name() edition>
                <Squares grid=key dir is_filled=true />
            </KeyPage>
        };
        (sheet.into_any(), key.into_any())
    };
    let censor = |spelling: &str| materials.dictionary.is_unfit_to_print(spelling);
    Puzzles { pages: crosswords(&words, seed, &censor).into_iter().map(pages).collect(), left_out }
}

#[component]
fn Squares(grid: Grid, dir: &'static str, is_filled: bool) -> impl IntoView {
    let (height, width) = (grid.rows.len(), grid.rows[0].len());
    let square = |square| {
        let tile = grid.tile(square);
        view! {
            <td class:open=tile.is_some()>
                <sup>{grid.number_at(square)}</sup>
                {tile.filter(|_| is_filled).map(|tile| tile.face().to_owned())}
            </td>
        }
    };
    let row =
        |row| view! { <tr>{(0..width).map(|column| square((row, column))).collect_view()}</tr> };
    view! {
        <div class="grid" dir=dir style=("--columns", width.to_string()) style=("--rows", height.to_string())>
            <table translate="no">
                <tbody>{(0..height).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
