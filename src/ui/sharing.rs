//! A link or a line of text, with the ways to pass it on. It is always on show, since copying
//! may be refused.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::links;
use super::parts::{button, icon};
use super::reactive::{Flag, Text, action, derived, effect, follow, nothing};
use crate::browser::{page, share};

const COPIED: &str = "Copied.";

/// The text under its label, with a button for each way.
pub fn share_box(label: &'static str, hook: &'static str, text: Text) -> AnyView {
    let offer = Offer::new(text);
    let send =
        if has_sheet() { button("Share", "", action(move || offer.send())) } else { nothing() };
    let buttons = view! { {button("Copy", "", action(move || offer.copy()))} {send} };
    view! { <p class="share-label" aria-hidden="true">{label}</p> {offer.view(label, hook, buttons.into_any())} }
        .into_any()
}

/// The same in one line, for a card: the label is a button for the way that suits the device.
/// While a text that must be signed `lacks_name`, the button asks for one instead.
pub fn share_row(
    label: &'static str,
    hook: &'static str,
    text: Text,
    lacks_name: Option<Flag>,
) -> AnyView {
    let (offer, has_sheet) = (Offer::new(text), has_sheet());
    let press = move |_| {
        if lacks_name.is_some_and(|lacks| lacks.get_untracked()) {
            offer.status.set("Type your name first.");
            page::focus_first(&[".name"]);
        } else if has_sheet {
            offer.send();
        } else {
            offer.copy();
        }
    };
    let button = view! {
        <button type="button" class="button invitation" on:click=press>
            {icon(if has_sheet { "share" } else { "copy" })}
            {label}
            <span class="unseen">{if has_sheet { ": share" } else { ": copy" }}</span>
        </button>
    };
    offer.view(label, hook, button.into_any())
}

fn has_sheet() -> bool {
    page::matches_media("(pointer: coarse)") && share::has_sheet()
}

#[derive(Clone, Copy)]
struct Offer {
    text: Text,
    field: NodeRef<Input>,
    status: RwSignal<&'static str>,
}

impl Offer {
    fn new(text: Text) -> Self {
        let status = RwSignal::new("");
        effect(move || {
            follow(text);
            status.set("");
        });
        Self { text, field: NodeRef::new(), status }
    }

    fn view(self, label: &'static str, hook: &'static str, buttons: AnyView) -> AnyView {
        // Anything else must leave the field in view.
        let class =
            derived(move || if self.status.get() == COPIED { "covering" } else { "" }.to_owned());
        view! {
            <div class="share" role="group" aria-label=label>
                <input
                    node_ref=self.field
                    readonly=""
                    aria-label=label
                    data-testid=hook
                    prop:value=self.text
                    on:click=move |_| self.select()
                />
                {buttons}
                <small role="status" class=class>{derived(move || self.status.get().to_owned())}</small>
            </div>
            {if hook == "share-link" { links::advice() } else { nothing() }}
        }
        .into_any()
    }

    fn copy(self) {
        spawn_local(async move {
            if share::copy(&self.text.get_untracked()).await {
                self.status.try_set(COPIED);
            } else {
                self.leave_to_hand();
            }
        });
    }

    fn send(self) {
        spawn_local(async move {
            if !share::send(&self.text.get_untracked()).await {
                self.leave_to_hand();
            }
        });
    }

    fn leave_to_hand(self) {
        self.status.try_set("Selected: copy it by hand.");
        self.select();
    }

    fn select(self) {
        if let Some(field) = self.field.try_get_untracked().flatten() {
            let _ = field.focus();
            field.select();
        }
    }
}
