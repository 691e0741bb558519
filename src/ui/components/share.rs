//! A link or a line of text, with the ways to pass it on. It is always on show, since copying
//! may be refused.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::buttons::Button;
use super::icon::{Glyph, Icon};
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

#[component]
fn ShareField(label: String, what: Shared, offer: Offer, children: Children) -> impl IntoView {
    let needs_advice = what == Shared::Link && !use_links().are_portable();
    let status = move || match offer.status.get() {
        Status::Untouched => String::new(),
        Status::Copied => t!("copied"),
        Status::Selected => t!("copy-by-hand"),
        Status::Refused(reason) => reason,
    };
    let group_label = label.clone();
    view! {
        <div class="share" role="group" aria-label=group_label>
            <input
                node_ref=offer.field
                readonly=""
                aria-label=label
                data-testid=if what == Shared::Link { "share-link" } else { "share-text" }
                prop:value=offer.text
                on:click=move |_| offer.select()
            />
            {children()}
            // Any other status must leave the field in view.
            <small role="status" class:covering=move || offer.status.get() == Status::Copied>
                {status}
            </small>
        </div>
        {needs_advice.then(LinkAdvice)}
    }
}

/// What someone needs in order to open a link that was made in `recess.html`.
#[component]
fn LinkAdvice() -> impl IntoView {
    view! {
        <p class="link-advice" data-testid="link-advice">
            <Sentence text=t!("link-advice", link = SLOT)>
                <a href="#/settings">{t!("link-advice-link")}</a>
            </Sentence>
        </p>
    }
}

fn has_share_sheet() -> bool {
    page::is_touch_screen() && share::has_sheet()
}

#[derive(Clone, PartialEq)]
enum Status {
    Untouched,
    Copied,
    Selected,
    Refused(String),
}

#[derive(Clone, Copy)]
struct Offer {
    text: Signal<String>,
    field: NodeRef<Input>,
    status: RwSignal<Status>,
    on_passed: Option<Callback<()>>,
}

impl Offer {
    fn new(text: Signal<String>) -> Self {
        let status = RwSignal::new(Status::Untouched);
        Effect::watch(move || text.get(), move |_, _, _| status.set(Status::Untouched), false);
        Self { text, field: NodeRef::new(), status, on_passed: None }
    }

    fn copy(self) {
        let text = self.text.get_untracked();
        spawn_local(async move {
            if share::copy(&text).await {
                self.status.try_set(Status::Copied);
                self.report_passed();
            } else {
                self.leave_to_hand();
            }
        });
    }

    fn send(self) {
        let text = self.text.get_untracked();
        spawn_local(async move {
            if share::send(&text).await {
                self.report_passed();
            } else {
                self.leave_to_hand();
            }
        });
    }

    fn report_passed(self) {
        self.on_passed.and_then(|on_passed| on_passed.try_run(()));
    }

    fn leave_to_hand(self) {
        self.status.try_set(Status::Selected);
        self.select();
    }

    fn select(self) {
        if let Some(field) = self.field.try_get_untracked().flatten() {
            let _ = field.focus();
            field.select();
        }
    }
}
