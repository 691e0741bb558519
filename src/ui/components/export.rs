use leptos::prelude::*;
use leptos::task::spawn_local;

use super::buttons::{Button, ButtonKind};
use super::page::Complaint;
use crate::browser::{calendar, files};
use crate::records::class::LastExport;
use crate::records::export;
use crate::ui::context::{use_filing, use_storage};
use crate::ui::messages::t;

/// Saves all that this device holds as one file. Without its markbook, it saves the rest and says so.
#[component]
pub fn ExportButton(complaint: Complaint) -> impl IntoView {
    let (storage, filing) = (use_storage().whole_device(), use_filing());
    let save = move || {
        spawn_local(async move {
            let (whole, day) = (filing.with_everything(export::write).await, calendar::now().day);
            complaint.set(whole.is_err().then(|| t!("export-without-markbook")));
            if let Some(filing) = storage.store().get("").filter(|_| whole.is_ok()) {
                storage.save("", &LastExport { day, filing });
            }
            let text = whole.unwrap_or_else(|_| export::write(storage.store()));
            files::save(&format!("recess-{day}.txt"), "text/plain", &text);
        });
    };
    view! { <Button kind=ButtonKind::Primary label=t!("data-export") on_press=save /> }
}
