//! The lists that can be climbed: the player's own, and the ready-made ones.

use std::sync::Arc;

use leptos::prelude::*;

use super::review::ALONE;
use crate::records::lists::{Assignment, Lesson, Purpose};
use crate::records::{Aid, Route, RouteError};
use crate::ui::components::{Icon, LinkButton, Loaded, NotFound, Page, PageName, Section};
use crate::ui::context::{use_changes, use_navigator, use_storage, use_words};
use crate::ui::messages::{errors, t};
use crate::ui::play::LessonScreen;
use crate::words::{Language, ReadyList, ReadyMade, Word};

/// The folders of `data/lists`, in the order offered.
const SHELVES: [&str; 7] =
    ["pictures", "england", "dolch", "everyday-1", "everyday-2", "everyday-3", "patterns"];
/// The shelf for a child who cannot read yet, and what its lists come with.
const FIRST_WORDS: (&str, [Aid; 3]) =
    ("pictures", [Aid::SmallLetters, Aid::Picture, Aid::AlphabeticalKeys]);

/// With the id of a ready-made list, it is that list's ladder.
#[component]
pub fn ShelvesScreen(id: String) -> impl IntoView {
    let (words, page) = (use_words(), PageName { screen: "spelling", title: t!("spell") });
    let screen = move |lists: Arc<ReadyMade>| {
        match lists.0.iter().find(|list| list.id == id) {
        Some(list) => view! { <LessonScreen lesson=lesson_of(list) route=Route::Spelling(id.clone()) extras=ALONE /> }.into_any(),
        None if id.is_empty() => view! { <Shelves lists /> }.into_any(),
        None => view! { <NotFound message=errors::route(&RouteError::UnknownPage(format!("spelling/{id}"))) /> }.into_any(),
    }
    };
    view! { <Loaded fetch=move || words.ready_made().get() page children=screen /> }
}

fn lesson_of(list: &ReadyList) -> Lesson {
    let mut set = Assignment::new(list.title.clone(), list.entries.clone(), Language::ENGLISH);
    set.plan = set.plan.spelling(None, Purpose::Practice);
    set.plan.aids = FIRST_WORDS.1.into_iter().filter(|_| list.shelf == FIRST_WORDS.0).collect();
    Lesson::of(set, None)
}

#[component]
fn Shelves(lists: Arc<ReadyMade>) -> impl IntoView {
    let shelf = |shelf: &'static str| {
        let tiles: Vec<_> =
            lists.0.iter().filter(|list| list.shelf == shelf).map(list_tile).collect();
        view! {
            <Section heading=t!("shelf-name", id = shelf)>
                <ul class="shelf">{tiles}</ul>
            </Section>
        }
    };
    let shelves = SHELVES.map(shelf).collect_view();
    view! {
        <Page screen="spelling" title=t!("spell")>
            <OwnLists />
            {shelves}
            <p class="small-print">{t!("shelves-credits")}</p>
        </Page>
    }
}

fn list_tile(list: &ReadyList) -> impl IntoView + use<> {
    let first =
        list.entries.first().filter(|_| list.shelf == FIRST_WORDS.0).map(|it| it.word.clone());
    view! {
        <li>
            <a
                class="button"
                href=Route::Spelling(list.id.clone()).to_string()
                data-testid="ready-list"
            >
                {first.map(|word| view! { <CoverPicture word /> })}
                <b lang="en" translate="no">
                    {list.title.clone()}
                </b>
                " "
                <small>{t!("word-count", count = list.entries.len())}</small>
            </a>
        </li>
    }
}

/// So that a child can choose a list without reading its title.
#[component]
fn CoverPicture(word: Word) -> impl IntoView {
    let words = use_words().in_language(Language::ENGLISH);
    words.picture_words().prefetch();
    let svg = move || {
        let pictures = words.picture_words().result()?.ok()?;
        let name = pictures.picture_of(&word)?;
        words.drawing(name).prefetch();
        Some(words.drawing(name).result()?.ok()?.0.clone())
    };
    view! { <span class="cover" aria-hidden="true" inner_html=svg></span> }
}

#[component]
fn OwnLists() -> impl IntoView {
    let (storage, navigator, changes) =
        (use_storage(), use_navigator(), use_changes::<Assignment>());
    let tile = move |(_, mut set): (String, Assignment)| {
        set.plan = set.plan.spelling(None, Purpose::Practice);
        let (name, count) = (set.list.name.clone(), set.list.entries.len());
        view! {
            <li>
                <button
                    type="button"
                    class="button"
                    data-testid="own-list"
                    on:click=move |_| navigator.go(set.route())
                >
                    <b translate="no">{name}</b>
                    " "
                    <small>{t!("word-count", count = count)}</small>
                </button>
            </li>
        }
    };
    view! {
        <Section heading=t!("shelf-own")>
            <ul class="shelf">
                {move || {
                    changes
                        .with(|_| Assignment::load_all(storage.store()))
                        .into_iter()
                        .map(tile)
                        .collect_view()
                }}
            </ul>
            <div class="buttons">
                <LinkButton to=Route::Lists icon=Icon::List label=t!("editor-title") />
                <LinkButton to=Route::Review icon=Icon::Calendar label=t!("review-title") />
            </div>
        </Section>
    }
}
