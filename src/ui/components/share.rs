//! A link or a line of text, with the ways to pass it on. It always has a field too, since copying
//! may be refused.

use leptos::prelude::*;

use super::buttons::Button;
use super::icon::{Glyph, Icon};
use super::offer::{Offer, Status};
use super::sentence::{SLOT, Sentence};
use crate::browser::{page, share};
use crate::ui::context::use_links;
use crate::ui::messages::t;

/// What is passed on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    Link,
    Text,
}

/// The text under its label, with a button for each way.
#[component]
pub fn ShareBox(label: String, what: Shared, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let offer = Offer::new(text);
    let heading = label.clone();
    view! {
        <p class="share-label" aria-hidden="true">
            {heading}
        </p>
        <ShareField label what offer>
            <Button label=t!("copy") on_press=move || offer.copy() />
            <Show when=has_share_sheet>
                <Button label=t!("share") on_press=move || offer.send() />
            </Show>
        </ShareField>
    }
}

/// The same in one line, for a card: the label is a button for the way that suits the device.
#[component]
pub fn ShareRow(
    label: String,
    what: Shared,
    #[prop(into)] text: Signal<String>,
    /// Asked at each press. If it gives a reason to wait, that is shown instead.
    #[prop(optional, into)]
    objection: Option<Callback<(), Option<String>>>,
    /// Run once the text has been copied or sent.
    #[prop(optional, into)]
    on_passed: Option<Callback<()>>,
) -> impl IntoView {
    let (offer, has_sheet) = (Offer { on_passed, ..Offer::new(text) }, has_share_sheet());
    let press = move |_| match objection.and_then(|objection| objection.run(())) {
        Some(reason) => offer.status.set(Status::Refused(reason)),
        None if has_sheet => offer.send(),
        None => offer.copy(),
    };
    let (icon, name) = if has_sheet {
        (Icon::Share, t!("share-named", label = label))
    } else {
        (Icon::Copy, t!("copy-named", label = label))
    };
    let face = label.clone();
    view! {
        <ShareField label what offer>
            <button type="button" class="button invitation" aria-label=name on:click=press>
                <Glyph icon />
                {face}
            </button>
        </ShareField>
    }
}

/// One button for the way that suits the device. Its offer's [`ShareLine`] may be out of sight
/// until the offer [is left to the hand](Offer::is_left_to_hand).
#[component]
pub fn ShareButton(offer: Offer) -> impl IntoView {
    let has_sheet = has_share_sheet();
    let press = move |_| if has_sheet { offer.send() } else { offer.copy() };
    view! {
        <span class="share">
            <button type="button" class="button" on:click=press>
                <Glyph icon=Icon::Share />
                {t!("share")}
            </button>
            <small role="status">{move || offer.news()}</small>
        </span>
    }
}

/// The text of a [`ShareButton`], under its label.
#[component]
pub fn ShareLine(label: String, what: Shared, offer: Offer) -> impl IntoView {
    let heading = label.clone();
    view! {
        <p class="share-label" aria-hidden="true">
            {heading}
        </p>
        <div class="share">
            <TextField label what offer />
        </div>
        <LinkAdvice what />
    }
}

#[component]
fn ShareField(label: String, what: Shared, offer: Offer, children: Children) -> impl IntoView {
    let group_label = label.clone();
    view! {
        <div class="share" role="group" aria-label=group_label>
            <TextField label what offer />
            {children()}
            // Any other status must leave the field in view.
            <small role="status" class:covering=move || offer.status.get() == Status::Copied>
                {move || offer.news()}
            </small>
        </div>
        <LinkAdvice what />
    }
}

#[component]
fn TextField(label: String, what: Shared, offer: Offer) -> impl IntoView {
    view! {
        <input
            node_ref=offer.field
            readonly=""
            aria-label=label
            data-testid=if what == Shared::Link { "share-link" } else { "share-text" }
            prop:value=offer.text
            on:click=move |_| offer.select()
        />
    }
}

/// What someone needs in order to open a link that was made in `recess.html`.
#[component]
fn LinkAdvice(what: Shared) -> impl IntoView {
    (what == Shared::Link && !use_links().are_portable()).then(|| {
        view! {
            <p class="link-advice" data-testid="link-advice">
                <Sentence text=t!("link-advice", link = SLOT)>
                    <a href="#/settings">{t!("link-advice-link")}</a>
                </Sentence>
            </p>
        }
    })
}

fn has_share_sheet() -> bool {
    page::is_touch_screen() && share::has_sheet()
}
