//! The menus with which a teacher decides how a list is played.

use std::sync::Arc;

use leptos::prelude::*;

use crate::choice::Choice;
use crate::records::Picture;
use crate::records::lists::{
    Accents, Anagrams, Assignment, ClueTerms, Gentle, Order, Plan, Played, Terms, WordClock,
};
use crate::ui::components::{AidsMenu, Menu};
use crate::ui::messages::{Label, labelled, t};

/// A menu for each term that makes a difference to this list.
#[component]
pub fn TermMenus(list: Memo<Arc<Assignment>>, on_change: Callback<(Terms, Plan)>) -> impl IntoView {
    let (played, set) = (Memo::new(move |_| list.read().played()), list.get_untracked());
    let mut tiles = set.list.entries.iter().flat_map(|entry| entry.word.tiles());
    let has_accents = tiles.any(|tile| tile.letter().is_some() && !tile.face().is_ascii());
    let has_small_letters =
        set.list.entries.iter().any(|it| it.word.as_typed().contains(char::is_lowercase));
    let menus =
        Menus { chosen: Memo::new(move |_| (list.read().list.terms, list.read().plan)), on_change };
    let is_game = move || matches!(played.get(), Played::Game(_));
    let for_spelling = move || {
        view! {
            {has_accents
                .then(|| {
                    menus.switch("accents", t!("term-accents"), |plan| &mut plan.counts_accents)
                })}
            {has_small_letters
                .then(|| {
                    menus.switch("capitals", t!("term-capitals"), |plan| &mut plan.counts_capitals)
                })}
        }
    };
    view! {
        {menus.activity(played)}
        <Show when=is_game>{menus.of("clock", t!("term-clock"), |terms| terms.clock)}</Show>
        <Show when=move || {
            played.get() == Played::HANGMAN
        }>{menus.of("picture", t!("term-picture"), |terms| terms.picture)}</Show>
        {set.list.has_clues().then(|| menus.of("clues", t!("term-clues"), |terms| terms.clues))}
        {menus.of("order", t!("term-order"), |terms| terms.order)}
        <Show when=move || {
            played.get() == Played::SCRAMBLE
        }>{menus.of("anagrams", t!("term-anagrams"), |terms| terms.anagrams)}</Show>
        <Show when=move || !matches!(played.get(), Played::Spelling(_)) fallback=for_spelling>
            {has_accents.then(|| menus.of("accents", t!("term-accents"), |terms| terms.accents))}
        </Show>
        <AidsMenu
            chosen=Signal::derive(move || menus.chosen.get().1.aids)
            on_change=Callback::new(move |aids| menus.change(|_, plan| plan.aids = aids))
        />
    }
}

#[derive(Clone, Copy)]
struct Menus {
    chosen: Memo<(Terms, Plan)>,
    on_change: Callback<(Terms, Plan)>,
}

impl Menus {
    fn activity(self, played: Memo<Played>) -> impl IntoView {
        let ways = [Played::HANGMAN, Played::SCRAMBLE, Played::Snake, Played::LADDER, Played::TEST];
        let answers = ways.map(|way| (way.id().into(), way.name())).into();
        let chosen = Signal::derive(move || played.get().id().to_owned());
        let on_pick = move |id: String| {
            Played::from_id(&id).inspect(|way| self.change(|terms, plan| way.apply(terms, plan)));
        };
        view! { <Menu name="game" legend=t!("term-game") answers chosen on_pick /> }
    }

    fn of<C: Choice + Label>(
        self,
        name: &'static str,
        legend: String,
        term: fn(Terms) -> C,
    ) -> impl IntoView {
        let chosen = Signal::derive(move || term(self.chosen.get().0).id().to_owned());
        let on_pick =
            move |id: String| self.change(|terms, _| terms.set(name, &id).unwrap_or_default());
        view! { <Menu name legend answers={labelled::<C>()} chosen on_pick /> }
    }

    /// For something that counts as a mistake, or does not.
    fn switch(
        self,
        name: &'static str,
        legend: String,
        counts: fn(&mut Plan) -> &mut bool,
    ) -> impl IntoView {
        let answers = vec![
            ("true".into(), t!("term-must-be-right")),
            ("false".into(), t!("term-do-not-count")),
        ];
        let chosen = Signal::derive(move || counts(&mut self.chosen.get().1).to_string());
        let on_pick = move |id: String| self.change(|_, plan| *counts(plan) = id == "true");
        view! { <Menu name legend answers chosen on_pick /> }
    }

    fn change(self, change: impl FnOnce(&mut Terms, &mut Plan)) {
        let (mut terms, mut plan) = self.chosen.get_untracked();
        change(&mut terms, &mut plan);
        self.on_change.run((terms, plan));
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
