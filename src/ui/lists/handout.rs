//! A list as it goes out to pupils.

use std::sync::Arc;

use leptos::prelude::*;
use recess::choice::Choice;
use recess::records::lists::{ClueTerms, WordList};

use super::qr;
use crate::browser::{files, page};
use crate::ui::links;
use crate::ui::parts::button;
use crate::ui::reactive::{action, derived, dynamic, nothing, when};
use crate::ui::sharing::share_box;

/// The most convenient form that the list fits: a code, a link or a file.
pub fn view(list: Memo<Arc<WordList>>, choose: Callback<(&'static str, String)>) -> AnyView {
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
