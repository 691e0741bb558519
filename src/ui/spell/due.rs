use leptos::prelude::*;

use crate::records::{Boxes, Card, Route};
use crate::ui::components::{Glyph, Icon, SLOT, Sentence};
use crate::ui::context::{use_changes, use_storage, use_today};
use crate::ui::messages::t;

/// Home's way to the review, while any words are due.
#[component]
pub fn DueWords() -> impl IntoView {
    let (storage, today, changes) = (use_storage(), use_today(), use_changes::<Card>());
    move || {
        let count = changes.with(|_| Boxes::load(storage.store()).due(today.get()).len());
        (count > 0).then(|| {
            view! {
                <a class="button primary due" data-game="spell" href=Route::Review.to_string()>
                    <Glyph icon=Icon::Ladder />
                    <DueCount count />
                </a>
            }
        })
    }
}

#[component]
pub fn DueCount(count: usize) -> impl IntoView {
    view! {
        <span class="due-count">
            <Sentence text=t!("review-due", count = count, number = SLOT)>
                <b data-testid="due-count">{count.to_string()}</b>
            </Sentence>
        </span>
    }
}
