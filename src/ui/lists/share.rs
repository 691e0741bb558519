//! The dialog that sets a list's terms, and gives it out: by link, code, file, projector or paper.

use std::sync::Arc;

use leptos::prelude::*;
use recess::choice::{Choice, Menu};
use recess::records::lists::{ClueTerms, ListGame, WordList};
use recess::records::{Address, Link};

use super::desk::Desk;
use super::qr;
use crate::browser::{files, page};
use crate::ui::links;
use crate::ui::parts::{button, link, menu, refocus};
use crate::ui::reactive::{action, derived, dynamic, nothing, when};
use crate::ui::sharing::share_box;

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
        view! { <a class="button" href=address on:click=|_| page::set_full_screen(true)>{format!("{teams} teams")}</a> }.into_any()
    });
    refocus();

    view! {
        <div class="dialog-head">
            <h2 tabindex="-1">{derived(move || list.read().name.clone())}</h2>
            {button("Close", "", action(page::close_dialog))}
        </div>
        <div class="panes">
            <div class="pane">{handout(list, choose)}</div>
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

/// The most convenient form that the list fits: a code, a link or a file.
fn handout(list: Memo<Arc<WordList>>, choose: Callback<(&'static str, String)>) -> AnyView {
    let address = derived(move || format!("{}{}", links::base(), list.read().address()));
    let fits = move |longest| derived(move || address.read().len() <= longest);
    let (fits_code, fits_link) = (fits(WordList::LONGEST_CODE), fits(WordList::LONGEST_LINK));
    let is_dense = derived(move || address.read().len() > WordList::LONGEST_SMALL_CODE);

    // A phone can do nothing with a link that points at no site.
    let code = when(derived(move || fits_code.get() && links::are_portable()), move || {
        let is_large = RwSignal::new(false);
        let enlarge = action(move || {
            is_large.set(true);
            page::set_full_screen(true);
            page::open_dialog("#big-code");
        });
        let advice = || {
            view! { <p class="small-print">"This code is dense. For a class, show it full screen."</p> }.into_any()
        };
        let picture = move || dynamic(move || qr::code(&address.read()));
        let shrink = move |_| {
            is_large.set(false);
            page::set_full_screen(false);
        };
        view! {
            {picture()}
            {when(is_dense, advice)}
            <div class="buttons">{button("Show the code full screen", "", enlarge)}</div>
            <dialog id="big-code" aria-label="The code, full screen" on:close=shrink>
                {when(derived(move || is_large.get()), picture)}
                {button("Close", "", action(|| page::close("#big-code")))}
            </dialog>
        }
        .into_any()
    });
    let too_long = dynamic(move || {
        if fits_code.get() {
            return nothing();
        }
        let sends_clues = list.read().has_clues() && list.read().terms.clues != ClueTerms::LeftOut;
        let drop_clues = action(move || choose.run(("clues", ClueTerms::LeftOut.id().into())));
        let save = action(move || {
            let list = list.get_untracked();
            files::save(&format!("{}.recess.txt", list.name), "text/plain", &list.to_file());
        });
        let message = if fits_link.get() {
            "This list is too long for a QR code, but its link works."
        } else {
            "This list is too long for a link. Pupils can open it as a file, from Word lists."
        };
        view! {
            <p class="notice" role="status" data-testid="notice">{message}</p>
            <div class="buttons">
                {if sends_clues { button("Leave out the clues", "", drop_clues) } else { nothing() }}
                {if fits_link.get() { nothing() } else { button("Save as a file", "primary", save) }}
            </div>
        }
        .into_any()
    });
    let sharing = when(fits_link, move || {
        view! {
            {share_box("The link for your pupils", "share-link", address)}
            <a class="try" href=derived(move || list.read().address().to_string())>"Try it as a pupil"</a>
        }
        .into_any()
    });
    view! { {sharing} {code} {too_long} }.into_any()
}
