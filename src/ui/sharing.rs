//! A link or a line of text, with the ways to pass it on.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::links;
use super::parts::button;
use super::reactive::{Text, action, derived, effect, follow, nothing};
use crate::browser::{page, share};

/// The text is always on show, since copying may be refused.
pub fn share_box(label: &'static str, hook: &'static str, text: Text) -> AnyView {
    let (field, status) = (NodeRef::<Input>::new(), RwSignal::new(""));
    let select = move || {
        if let Some(field) = field.try_get_untracked().flatten() {
            let _ = field.focus();
            field.select();
        }
    };
    effect(move || {
        follow(text);
        status.set("");
    });
    let copy = action(move || {
        spawn_local(async move {
            let has_copied = share::copy(&text.get_untracked()).await;
            status.try_set(if has_copied { "Copied." } else { "Selected: copy it by hand." });
            if !has_copied {
                select();
            }
        });
    });
    let send = action(move || {
        spawn_local(async move {
            if !share::send(&text.get_untracked()).await {
                select();
            }
        });
    });
    let is_handheld = page::matches_media("(pointer: coarse)");
    let send =
        if is_handheld && share::has_sheet() { button("Share", "", send) } else { nothing() };

    view! {
        <div class="share" role="group" aria-label=label>
            <label class="field">
                {label}
                <input node_ref=field readonly="" data-testid=hook prop:value=text on:click=move |_| select() />
            </label>
            <small role="status">{derived(move || status.get().to_owned())}</small>
            {button("Copy", "", copy)}
            {send}
        </div>
        {if hook == "share-link" { links::advice() } else { nothing() }}
    }
    .into_any()
}
