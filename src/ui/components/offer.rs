//! A text that is offered to the clipboard or the share sheet, and what became of it.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{clock, share};
use crate::ui::messages::t;

#[derive(Clone, PartialEq)]
pub(super) enum Status {
    Untouched,
    Copied,
    Selected,
    Refused(String),
}

#[derive(Clone, Copy)]
pub struct Offer {
    pub(super) text: Signal<String>,
    pub(super) field: NodeRef<Input>,
    pub(super) status: RwSignal<Status>,
    pub(super) on_passed: Option<Callback<()>>,
}

impl Offer {
    pub fn new(text: Signal<String>) -> Self {
        let status = RwSignal::new(Status::Untouched);
        Effect::watch(move || text.get(), move |_, _, _| status.set(Status::Untouched), false);
        Self { text, field: NodeRef::new(), status, on_passed: None }
    }

    /// Whether it could be neither copied nor sent. This is followed like a signal.
    pub fn is_left_to_hand(self) -> bool {
        self.status.get() == Status::Selected
    }

    pub(super) fn news(self) -> String {
        match self.status.get() {
            Status::Untouched => String::new(),
            Status::Copied => t!("copied"),
            Status::Selected => t!("copy-by-hand"),
            Status::Refused(reason) => reason,
        }
    }

    pub(super) fn copy(self) {
        let text = self.text.get_untracked();
        spawn_local(async move {
            if share::copy(&text).await {
                self.status.try_set(Status::Copied);
                self.report_passed();
            } else {
                self.leave_to_hand().await;
            }
        });
    }

    pub(super) fn send(self) {
        let text = self.text.get_untracked();
        spawn_local(async move {
            if share::send(&text).await {
                self.report_passed();
            } else {
                self.leave_to_hand().await;
            }
        });
    }

    fn report_passed(self) {
        self.on_passed.and_then(|on_passed| on_passed.try_run(()));
    }

    async fn leave_to_hand(self) {
        self.status.try_set(Status::Selected);
        // A field that was out of sight has to be shown first.
        clock::breathe().await;
        self.select();
    }

    pub(super) fn select(self) {
        if let Some(field) = self.field.try_get_untracked().flatten() {
            let _ = field.focus();
            field.select();
        }
    }
}
