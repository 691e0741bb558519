//! The dialog that sets a list's terms, and gives it out: by link, code, file, projector or paper.

use std::sync::Arc;

use leptos::prelude::*;
use recess::choice::Menu;
use recess::records::lists::{ListGame, WordList};
use recess::records::{Address, Link};

use super::desk::Desk;
use super::handout;
use crate::browser::page;
use crate::ui::parts::{dialog_head, link, menu, refocus};
use crate::ui::reactive::{derived, dynamic, when};

pub fn dialog(desk: Desk) -> AnyView {
    let content = when(derived(move || desk.sharing.read().is_some()), move || content(desk));
    view! {
        <dialog id="share" aria-label="Share this list" on:close=move |_| desk.sharing.set(None)>{content}</dialog>
    }
    .into_any()
}

fn content(desk: Desk) -> AnyView {
    let id = desk.sharing.get_untracked().unwrap_or_default();
    let wanted = id.clone();
    let list = derived(move || {
        let lists = desk.lists.read();
        lists
            .iter()
            .find(|(id, _)| *id == wanted)
            .map(|(_, list)| Arc::clone(list))
            .unwrap_or_default()
    });
    let own = id.clone();
    let choose = Callback::new(move |(name, answer): (&'static str, String)| {
        let mut list = WordList::clone(&list.get_untracked());
        list.terms.set(name, &answer);
        desk.put(&own, &list);
    });
    let terms = dynamic(move || {
        menus(&list.read()).map(|each| menu(each, choose)).collect::<Vec<_>>().into_any()
    });
    let teams = (2..=4).map(|teams| {
        let address = Address::Linked(Link::Projector, format!("{id}/{teams}")).to_string();
        let enlarge = |_| page::set_full_screen(true);
        view! { <a class="button" href=address on:click=enlarge>{format!("{teams} teams")}</a> }
            .into_any()
    });
    refocus();

    view! {
        {dialog_head(derived(move || list.read().name.clone()))}
        <div class="panes">
            <div class="pane">{handout::view(list, choose)}</div>
            <div class="pane">
                {terms}
                <div class="menu" role="group" aria-label="On the projector">
                    <b>"On the projector"</b> {teams.collect::<Vec<_>>()}
                </div>
                <div class="menu">
                    <b>"On paper"</b>
                    {link(&Address::Linked(Link::Worksheet, id), "", "", "Worksheet and answer key")}
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// The terms that make a difference to this list.
fn menus(list: &WordList) -> impl Iterator<Item = Menu> {
    let is_hangman = list.terms.game == ListGame::Hangman;
    let tiles = || list.entries.iter().flat_map(|entry| entry.word.tiles());
    list.terms.menus().into_iter().filter(move |menu| match menu.name {
        "picture" => is_hangman,
        "anagrams" => !is_hangman,
        "clues" => list.has_clues(),
        "accents" => tiles().any(|tile| tile.letter().is_some() && !tile.face().is_ascii()),
        _ => true,
    })
}
