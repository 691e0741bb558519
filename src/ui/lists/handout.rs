//! A list as it goes out to pupils.

use std::sync::Arc;

use leptos::prelude::*;

use super::qr::QrCode;
use crate::browser::{files, page};
use crate::records::lists::{ClueTerms, Terms, WordList};
use crate::ui::components::{Button, ButtonKind, Dialog, FocusedCloseButton, ShareBox, Shared};
use crate::ui::context::use_links;
use crate::ui::messages::t;

/// The most convenient forms that the list fits: a code, a link or a file.
#[component]
pub fn Handout(list: Memo<Arc<WordList>>, on_change: Callback<Terms>) -> impl IntoView {
    let links = use_links();
    let route = Memo::new(move |_| list.read().route());
    let link = Memo::new(move |_| links.to(&route.read()));
    let fits_code = move || link.read().len() <= WordList::LONGEST_CODE;
    let fits_link = Signal::derive(move || link.read().len() <= WordList::LONGEST_LINK);
    view! {
        <Show when=move || fits_link.get()>
            <ShareBox label=t!("handout-link") what=Shared::Link text=link />
            <a class="try" href=move || route.read().to_string()>
                {t!("handout-try")}
            </a>
        </Show>
        // A phone can do nothing with a link that points at no site.
        <Show when=move || fits_code() && links.are_portable()>
            <Code link />
        </Show>
        <Show when=move || !fits_code()>
            <TooLong list fits_link on_change />
        </Show>
    }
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

#[component]
fn TooLong(
    list: Memo<Arc<WordList>>,
    fits_link: Signal<bool>,
    on_change: Callback<Terms>,
) -> impl IntoView {
    let sends_clues =
        move || list.read().has_clues() && list.read().terms.clues != ClueTerms::LeftOut;
    let drop_clues =
        move || on_change.run(Terms { clues: ClueTerms::LeftOut, ..list.get_untracked().terms });
    let save = move || {
        let list = list.get_untracked();
        files::save(&format!("{}.recess.txt", list.name), "text/plain", &list.to_file());
    };
    view! {
        <p class="notice" role="status" data-testid="notice">
            {move || if fits_link.get() { t!("handout-no-code") } else { t!("handout-no-link") }}
        </p>
        <div class="buttons">
            <Show when=sends_clues>
                <Button label=t!("handout-drop-clues") on_press=drop_clues />
            </Show>
            <Show when=move || !fits_link.get()>
                <Button kind=ButtonKind::Primary label=t!("handout-save") on_press=save />
            </Show>
        </div>
    }
}
