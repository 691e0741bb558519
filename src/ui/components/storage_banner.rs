//! The one notice, above every screen, that something is not stored as it should be.

use leptos::prelude::*;

use super::banner::Banner;
use crate::records::{Route, SET_ASIDE};
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::{list, sentences, t};

/// Once dismissed, it stays away until something else goes wrong.
#[component]
pub fn StorageBanner() -> impl IntoView {
    let (storage, dismissed) = (use_storage(), RwSignal::new(0));
    let dismiss = move || dismissed.set(untrack(|| storage.troubles()));
    let news = Memo::new(move |_| {
        if storage.troubles() > dismissed.get() { troubles(storage) } else { String::new() }
    });
    let export = move || {
        view! {
            " "
            <a href=Route::Stats.to_string()>{t!("export-your-data")}</a>
        }
    };
    view! {
        <Show when=move || !news.read().is_empty()>
            <Banner label=t!("storage") on_dismiss=dismiss>
                {news}
                {(!storage.is_blocked()).then(export)}
            </Banner>
        </Show>
    }
}

fn troubles(storage: Storage) -> String {
    let troubles = [
        storage.is_blocked().then(|| t!("storage-blocked")),
        storage.is_full().then(|| t!("storage-full")),
        storage.has_met_newer().then(|| t!("storage-newer")),
        what_is_set_aside(storage),
    ];
    sentences(troubles.into_iter().flatten())
}

/// Names the values that could not be read, if there are any.
pub fn what_is_set_aside(storage: Storage) -> Option<String> {
    const NAMED: [&str; 4] = ["result", "replay", "list", "game"];
    let mut counts = [0_usize; NAMED.len() + 1];
    for name in storage.store().ids_after(SET_ASIDE) {
        let kind = NAMED.iter().position(|&kind| name.split(':').next() == Some(kind));
        counts[kind.unwrap_or(NAMED.len())] += 1;
    }
    let kinds = NAMED.into_iter().chain(["other"]).zip(counts).filter(|&(_, count)| count > 0);
    let things: Vec<String> =
        kinds.map(|(kind, count)| t!("stored-things", kind = kind, count = count)).collect();
    (!things.is_empty()).then(|| t!("storage-set-aside", things = list(&things)))
}
