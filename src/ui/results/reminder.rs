use leptos::prelude::*;

use crate::records::class::{LastExport, LastFiling};
use crate::ui::components::{Complaint, Complaints, ExportButton};
use crate::ui::context::{use_changes, use_storage};
use crate::ui::messages::{dates, sentences, t};

/// Says whether the markbook is safe in an export, once there is a markbook.
#[component]
pub fn ExportReminder() -> impl IntoView {
    let (storage, complaint) = (use_storage(), Complaint::default());
    let changes = [use_changes::<LastFiling>(), use_changes::<LastExport>()];
    let state = Memo::new(move |_| {
        changes.iter().for_each(Track::track);
        Some((storage.store().get::<LastFiling>("")?, storage.store().get::<LastExport>("")))
    });
    let is_due =
        move || state.get().is_some_and(|(now, last)| last.is_none_or(|it| it.filing != now));
    let news = move || match state.get().and_then(|(_, last)| last) {
        None => sentences([t!("export-never"), t!("export-why")]),
        Some(last) if is_due() => {
            sentences([t!("export-stale", date = dates::short(last.day)), t!("export-why")])
        }
        Some(last) => t!("export-fresh", date = dates::short(last.day)),
    };
    view! {
        <Show when=move || state.get().is_some()>
            <div class="spread wrapping reminder" class:urgent=is_due>
                <p role="status" data-testid="export-reminder">
                    {news}
                </p>
                <ExportButton complaint />
            </div>
            <Complaints complaint />
        </Show>
    }
}
