//! The menus with which a teacher decides how a list is played.

use std::sync::Arc;

use leptos::prelude::*;

use crate::choice::Choice;
use crate::records::Picture;
use crate::records::lists::{
    Accents, Anagrams, ClueTerms, Gentle, ListGame, Order, Terms, WordClock, WordList,
};
use crate::ui::components::Menu;
use crate::ui::messages::{Label, labelled, t};

/// A menu for each term that makes a difference to this list.
#[component]
pub fn TermMenus(list: Memo<Arc<WordList>>, on_change: Callback<Terms>) -> impl IntoView {
    let terms = Memo::new(move |_| list.read().terms);
    let (has_clues, has_accents) = list.with_untracked(|list| {
        let mut tiles = list.entries.iter().flat_map(|entry| entry.word.tiles());
        (list.has_clues(), tiles.any(|tile| tile.letter().is_some() && !tile.face().is_ascii()))
    });
    let menus = Menus { terms, on_change };
    view! {
        {menus.of("game", t!("term-game"), |terms| terms.game)}
        {menus.of("clock", t!("term-clock"), |terms| terms.clock)}
        <Show when=move || {
            terms.get().game == ListGame::Hangman
        }>{menus.of("picture", t!("term-picture"), |terms| terms.picture)}</Show>
        {has_clues.then(|| menus.of("clues", t!("term-clues"), |terms| terms.clues))}
        {menus.of("order", t!("term-order"), |terms| terms.order)}
        <Show when=move || {
            terms.get().game == ListGame::Scramble
        }>{menus.of("anagrams", t!("term-anagrams"), |terms| terms.anagrams)}</Show>
        {has_accents.then(|| menus.of("accents", t!("term-accents"), |terms| terms.accents))}
    }
}

#[derive(Clone, Copy)]
struct Menus {
    terms: Memo<Terms>,
    on_change: Callback<Terms>,
}

impl Menus {
    fn of<C: Choice + Label>(
        self,
        name: &'static str,
        legend: String,
        term: fn(Terms) -> C,
    ) -> impl IntoView {
        let chosen = Signal::derive(move || term(self.terms.get()).id().to_owned());
        let on_pick = move |id: String| {
            let mut terms = self.terms.get_untracked();
            terms.set(name, &id);
            self.on_change.run(terms);
        };
        view! { <Menu name legend answers={labelled::<C>()} chosen on_pick /> }
    }
}

impl Label for ListGame {
    fn name(self) -> String {
        match self {
            Self::Hangman => t!("hangman"),
            Self::Scramble => t!("scramble"),
        }
    }
}

impl Label for WordClock {
    fn name(self) -> String {
        match self.limit().map(|limit| limit / 1_000) {
            None => t!("no-clock"),
            Some(seconds @ ..60) => t!("term-seconds", count = seconds),
            Some(seconds) => t!("term-minutes", count = seconds / 60),
        }
    }
}

impl Label for Gentle {
    fn name(self) -> String {
        Picture::from(self).name()
    }
}

impl Label for ClueTerms {
    fn name(self) -> String {
        match self {
            Self::Shown => t!("term-clues-shown"),
            Self::Bought => t!("term-clues-bought"),
            Self::LeftOut => t!("term-clues-left-out"),
        }
    }
}

impl Label for Order {
    fn name(self) -> String {
        match self {
            Self::AsListed => t!("term-order-listed"),
            Self::Shuffled => t!("term-order-shuffled"),
        }
    }
}

impl Label for Anagrams {
    fn name(self) -> String {
        match self {
            Self::Count => t!("term-anagrams-count"),
            Self::Refused => t!("term-anagrams-refused"),
        }
    }
}

impl Label for Accents {
    fn name(self) -> String {
        match self {
            Self::Forgiven => t!("term-accents-forgiven"),
            Self::Matched => t!("term-accents-matched"),
        }
    }
}
