//! The words that the class, and each child, keeps getting wrong, and a list of them at one press.

use std::collections::HashMap;

use leptos::prelude::*;

use super::ledger::Ledger;
use crate::browser::{calendar, fresh_seed};
use crate::records::Route;
use crate::records::class::{HardWord, Row};
use crate::records::lists::{Assignment, Lesson};
use crate::ui::components::{Button, ButtonKind, Section};
use crate::ui::context::{use_navigator, use_storage};
use crate::ui::messages::{dates, t};
use crate::words::list::Entry;

#[component]
pub fn HardestWords() -> impl IntoView {
    let ledger: Ledger = expect_context();
    let content = move || {
        let words = ledger.get().book.hardest.clone();
        let line = |word: &HardWord| {
            view! {
                <li data-testid="hard-word">
                    <Spellings word=word.clone() />
                    <span class="meter" style=("--share", format!("{}%", 100 * word.misses / word.tries))>
                        {t!("hardest-missed", misses = word.misses, tries = word.tries)}
                    </span>
                </li>
            }
        };
        if words.is_empty() {
            return view! { <p>{t!("hardest-none")}</p> }.into_any();
        }
        let lines = words.iter().map(line).collect_view();
        view! {
            <ol class="rows">{lines}</ol>
            <div class="buttons">
                <MakeList words kind=ButtonKind::Primary />
            </div>
        }
        .into_any()
    };
    view! {
        <Section class="hard-words" heading=t!("hardest-title")>
            {content}
        </Section>
    }
}

#[component]
pub fn PersistentErrors() -> impl IntoView {
    let ledger: Ledger = expect_context();
    let content = move || {
        let book = ledger.get().book;
        let line = |Row { pupil, errors, .. }: &Row| {
            let words =
                errors.iter().map(|word| view! { <Spellings word=word.clone() /> }).collect_view();
            view! {
                <li data-testid="persistent-errors">
                    <div class="what">
                        <bdi translate="no">{pupil.name.clone()}</bdi>
                        <div class="errors">{words}</div>
                    </div>
                    <div role="group" aria-label=pupil.name.clone()>
                        <MakeList words=errors.clone() kind=ButtonKind::Plain />
                    </div>
                </li>
            }
        };
        let lines: Vec<_> =
            book.rows.iter().filter(|row| !row.errors.is_empty()).map(line).collect();
        let note = if lines.is_empty() { t!("errors-none") } else { t!("errors-note") };
        view! {
            <p>{note}</p>
            <ul class="rows">{lines}</ul>
        }
    };
    view! {
        <Section class="hard-words" heading=t!("errors-title")>
            {content}
        </Section>
    }
}

/// A word, with the first few things that were written for it.
#[component]
fn Spellings(word: HardWord) -> impl IntoView {
    let written = word.written.iter().take(3).cloned().collect::<Vec<_>>().join(", ");
    view! {
        <span class="spellings" dir="auto" translate="no">
            <b>{word.word.as_typed()}</b>
            " "
            <s>{written}</s>
        </span>
    }
}

/// The list is named for the day and never for a child, as its name travels in its link.
#[component]
fn MakeList(words: Vec<HardWord>, kind: ButtonKind) -> impl IntoView {
    let (storage, navigator) = (use_storage(), use_navigator());
    let make = move || {
        // Each word comes back as the teacher wrote it, with its clue.
        let mut known: HashMap<String, Entry> = HashMap::new();
        for (_, set) in storage.store().get_all::<Assignment>() {
            let lesson = Lesson::of(set, None);
            let entry =
                |(word, place): (String, usize)| (word, lesson.set.list.entries[place].clone());
            known.extend(lesson.places().into_iter().map(entry));
        }
        let language = words[0].language;
        let entry = |it: &HardWord| {
            known
                .remove(&it.word.to_string())
                .unwrap_or(Entry { word: it.word.clone(), clue: None })
        };
        let entries = words.iter().filter(|it| it.language == language).map(entry).collect();
        let now = calendar::now();
        let name = t!("hardest-list-name", date = dates::brief(now.day));
        storage.save(&now.id(fresh_seed()), &Assignment::new(name, entries, language));
        navigator.go(Route::Lists);
    };
    view! { <Button kind label=t!("hardest-make-list") on_press=make /> }
}
