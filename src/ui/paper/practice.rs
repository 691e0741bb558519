//! The sheets that are no puzzles. They have the words as the teacher typed them.

use leptos::prelude::*;

use super::materials::Materials;
use super::page::{KeyPage, PupilPage};
use crate::records::lists::{ClueTerms, WordList};
use crate::ui::components::{Drawing, QrCode};
use crate::ui::context::use_links;
use crate::ui::messages::t;
use crate::words::list::Entry;
use crate::words::spelling::{Headword, sentence_for};

const TRIES: usize = 3;
/// So many lines of words fit a slip that is a quarter of a page, and so many letters a line.
const LINES_ON_A_SMALL_SLIP: usize = 7;
const LETTERS_ACROSS_A_SLIP: usize = 48;

fn entries(materials: &Materials) -> &[Entry] {
    &materials.lesson.set.list.entries
}

/// The style sheet makes room for the longest word, so that none is broken.
fn longest(materials: &Materials) -> usize {
    let length =
        |entry: &Entry| entry.word.as_typed().split(' ').map(|it| it.chars().count()).max();
    entries(materials).iter().filter_map(length).max().unwrap_or(1)
}

pub fn look_cover_write_check(materials: &Materials) -> AnyView {
    let row = |entry: &Entry| {
        view! {
            <tr>
                <th scope="row" translate="no">{entry.word.as_typed()}</th>
                {(0..TRIES).map(|_| view! { <td></td> }).collect_view()}
            </tr>
        }
    };
    let (rows, dir) = (entries(materials).iter().map(row).collect_view(), materials.direction());
    let longest = longest(materials);
    view! {
        <PupilPage class="tries" kind=t!("paper-cover") list=materials.name() task=t!("paper-cover-task")>
            <table dir=dir style=("--longest", longest.to_string())>
                <thead>
                    <tr>
                        <th scope="col">{t!("paper-word")}</th>
                        {(1..=TRIES).map(|it| view! { <th scope="col">{t!("paper-try", number = it)}</th> }).collect_view()}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </PupilPage>
    }
    .into_any()
}

/// A word that has no picture gets room to draw one.
pub fn picture_cards(materials: &Materials) -> AnyView {
    let card = |(entry, played): (&Entry, &Entry)| {
        let picture = materials.pictures.as_ref().and_then(|all| all.picture_of(&played.word));
        view! {
            <li>
                {match picture {
                    Some(name) => view! { <Drawing name /> }.into_any(),
                    None => view! { <span class="to-draw">{t!("paper-draw")}</span> }.into_any(),
                }}
                <b dir="auto" translate="no">{entry.word.as_typed()}</b>
            </li>
        }
    };
    let cards = entries(materials).iter().zip(&materials.lesson.list.entries).map(card);
    view! {
        <section class="paper picture-cards" aria-label=t!("paper-cards")>
            <ul style=("--longest", longest(materials).to_string())>{cards.collect_view()}</ul>
        </section>
    }
    .into_any()
}

/// The pupil's lines, and what the teacher reads aloud.
pub fn test(materials: &Materials) -> (AnyView, AnyView) {
    let (entries, language) = (entries(materials), materials.lesson.list.language());
    let lines = entries.iter().map(|_| view! { <li></li> }).collect_view();
    let dictated = |Entry { word, clue }: &Entry| {
        let headword = Headword::read(&word.as_typed(), language);
        let sentence =
            clue.as_ref().map(|clue| sentence_for(&headword, clue).unwrap_or(clue.clone()));
        view! {
            <li dir="auto" translate="no">
                <b>{word.as_typed()}</b>
                <small>{sentence}</small>
            </li>
        }
    };
    let (dictated, count) = (entries.iter().map(dictated).collect_view(), entries.len());
    let sheet = view! {
        <PupilPage class="test-lines" kind=t!("term-test") list=materials.name() task=t!("paper-test-task")>
            <ol>{lines}</ol>
            <p class="total">{t!("paper-test-total", count = count)}</p>
        </PupilPage>
    };
    let key = view! {
        <KeyPage class="dictation" kind=t!("term-test") list=materials.name()>
            <p>{t!("paper-test-key")}</p>
            <ol>{dictated}</ol>
        </KeyPage>
    };
    (sheet.into_any(), key.into_any())
}

/// A page of slips to cut apart, and whether they have the list's code. The clues give way to it.
pub fn slips(materials: &Materials) -> (AnyView, bool) {
    let (links, mut bare) = (use_links(), (*materials.lesson.set).clone());
    bare.list.terms.clues = ClueTerms::LeftOut;
    let mut choices =
        [materials.lesson.set.route(), bare.route()].into_iter().map(|it| links.to(&it));
    let link = choices.find(|link| link.len() <= WordList::LONGEST_CODE && links.are_portable());
    let columns = (LETTERS_ACROSS_A_SLIP / (longest(materials) + 2)).clamp(1, 4);
    let slip = |_| {
        let words =
            entries(materials).iter().map(|it| view! { <li dir="auto">{it.word.as_typed()}</li> });
        view! {
            <div class="slip">
                <div>
                    <h2 dir="auto">{materials.name()}</h2>
                    <p>{if link.is_some() { t!("paper-slip-scan") } else { t!("paper-slip-task") }}</p>
                    <ul translate="no" style=("--columns", columns.to_string())>{words.collect_view()}</ul>
                </div>
                {link.clone().map(|link| view! { <QrCode link /> })}
            </div>
        }
    };
    let count = match entries(materials).len().div_ceil(columns * LINES_ON_A_SMALL_SLIP) {
        ..=1 => 4,
        2 => 2,
        _ => 1,
    };
    let page = view! {
        <section class="paper slips" aria-label=t!("paper-slip")>
            {(0..count).map(slip).collect_view()}
        </section>
    };
    (page.into_any(), link.is_some())
}
