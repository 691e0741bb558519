//! A list as it goes out to pupils.

use std::sync::Arc;

use leptos::prelude::*;

use super::language::DirectionMenu;
use super::qr::QrCode;
use crate::browser::{files, page};
use crate::records::lists::{Assignment, ClueTerms, WordList};
use crate::ui::components::{Button, ButtonKind, Dialog, FocusedCloseButton, ShareBox, Shared};
use crate::ui::context::use_links;
use crate::ui::messages::t;

/// The most convenient forms that the list fits: a code, a link or a file.
#[component]
pub fn Handout(list: Memo<Arc<Assignment>>) -> impl IntoView {
    // These change the link alone, so the worksheet and the projector stay as they are.
    let (links, drops_clues, reversed_into) =
        (use_links(), RwSignal::new(false), RwSignal::new(None));
    let sent = Memo::new(move |_| {
        let reversed = reversed_into.get().and_then(|language| list.read().reversed(language));
        let mut sent = reversed.unwrap_or_else(|| Assignment::clone(&list.read()));
        if drops_clues.get() {
            sent.list.terms.clues = ClueTerms::LeftOut;
        }
        sent
    });
    let route = Memo::new(move |_| sent.read().route());
    let link = Memo::new(move |_| links.to(&route.read()));
    let fits = move |limit| link.read().len() <= limit;
    let shortcoming =
        move || match (fits(WordList::LONGEST_POSTED_LINK), fits(WordList::LONGEST_LINK)) {
            (true, _) => t!("handout-no-code"),
            (false, true) => t!("handout-long-link"),
            (false, false) => t!("handout-no-link"),
        };
    let sends_clues =
        move || sent.with(|it| it.list.has_clues() && it.list.terms.clues != ClueTerms::LeftOut);
    let save = move || save_as_file(&sent.read_untracked());
    view! {
        <Show when=move || fits(WordList::LONGEST_LINK)>
            <ShareBox label=t!("handout-link") what=Shared::Link text=link />
            <a class="try" href=move || route.read().to_string()>
                {t!("handout-try")}
            </a>
        </Show>
        // A phone can do nothing with a link that points at no site.
        <Show when=move || fits(WordList::LONGEST_CODE) && links.are_portable()>
            <Code link />
        </Show>
        <Show when=move || !fits(WordList::LONGEST_CODE)>
            <p class="notice" role="status" data-testid="notice">
                {shortcoming}
            </p>
        </Show>
        <div class="buttons">
            <Show when=move || !fits(WordList::LONGEST_CODE) && sends_clues()>
                <Button label=t!("handout-drop-clues") on_press=move || drops_clues.set(true) />
            </Show>
            <Show when=move || drops_clues.get()>
                <Button label=t!("handout-keep-clues") on_press=move || drops_clues.set(false) />
            </Show>
            <Show when=move || !fits(WordList::LONGEST_POSTED_LINK)>
                <Button kind=ButtonKind::Primary label=t!("handout-save") on_press=save />
            </Show>
        </div>
        <DirectionMenu list reversed_into />
    }
}

pub fn save_as_file(set: &Assignment) {
    files::save(&format!("{}.recess.txt", set.list.name), "text/plain", &set.to_file());
}

#[component]
fn Code(link: Memo<String>) -> impl IntoView {
    let is_large = RwSignal::new(false);
    let is_dense = move || link.read().len() > WordList::LONGEST_SMALL_CODE;
    // The page fills the screen first, so that the dialog lies over it.
    let enlarge = move || {
        page::set_full_screen(true);
        is_large.set(true);
    };
    let shrink = |&is_large: &bool, _: Option<&bool>, _| {
        if !is_large {
            page::set_full_screen(false);
        }
    };
    Effect::watch(move || is_large.get(), shrink, false);
    view! {
        <QrCode link />
        <Show when=is_dense>
            <p class="small-print">{t!("handout-dense")}</p>
        </Show>
        <div class="buttons">
            <Button label=t!("handout-enlarge") on_press=enlarge />
        </div>
        <Dialog id="big-code" label=t!("handout-large-code") is_open=is_large>
            <QrCode link />
            <FocusedCloseButton />
        </Dialog>
    }
}
