//! The one notice, above every screen, that something is not being saved.

use leptos::prelude::*;

use super::app::app;
use super::parts::{icon, refocus};
use super::reactive::{derived, nothing, when};
use crate::browser::storage;

pub fn banner() -> AnyView {
    storage::on_full(|| app().is_storage_full.set(true));
    let is_dismissed = RwSignal::new(false);
    let is_shown = derived(move || {
        (storage::is_blocked() || app().is_storage_full.get()) && !is_dismissed.get()
    });
    let dismiss = move |_| {
        is_dismissed.set(true);
        refocus();
    };

    when(is_shown, move || {
        let (message, offer) = if storage::is_blocked() {
            ("This browser blocks storage, so nothing will be saved.", nothing())
        } else {
            let export = view! { <a href="#/stats">"Export your data"</a> };
            (
                "Storage is full, so new results last only until this page closes. ",
                export.into_any(),
            )
        };
        view! {
            <aside class="banner" aria-label="Storage">
                <p role="alert" data-testid="notice">{message} {offer}</p>
                <button type="button" aria-label="Dismiss" on:click=dismiss>{icon("cross")}</button>
            </aside>
        }
        .into_any()
    })
}
