//! Export, import and erasure.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::spreadsheet::history_csv;
use crate::browser::{calendar, files};
use crate::records::History;
use crate::records::export::{self, ImportError, Imported};
use crate::ui::components::{
    Button, ButtonKind, Complaint, Complaints, Dialog, FileButton, FocusedCloseButton,
};
use crate::ui::context::{Storage, use_settings, use_storage};
use crate::ui::messages::{errors, sentences, t};
use crate::ui::play::use_catalogue;

#[component]
pub fn YourData(
    /// Run whenever the store has changed as a whole.
    #[prop(into)]
    on_change: Callback<()>,
) -> impl IntoView {
    let (storage, settings, catalogue) = (use_storage(), use_settings(), use_catalogue());
    let (news, complaint) = (RwSignal::new(String::new()), Complaint::default());
    let report = move |outcome: Result<String, String>| {
        if outcome.is_ok() {
            settings.reload();
            on_change.try_run(());
        }
        complaint
            .set(outcome.clone().err().map(|cause| sentences([cause, t!("import-unchanged")])));
        news.try_set(outcome.unwrap_or_default());
    };
    let save_export = move || download("txt", "text/plain", &export::write(storage.store()));
    let save_csv = move || {
        download("csv", "text/csv", &history_csv(&History::load(storage.store()), catalogue));
    };
    let import_file =
        move |file: File| spawn_local(async move { report(import(storage, &file).await) });
    let is_asking = RwSignal::new(false);
    let erase = move || {
        storage.erase();
        is_asking.set(false);
        report(Ok(t!("erase-done")));
    };
    view! {
        <p>{t!("data-lead")}</p>
        <div class="buttons">
            <Button kind=ButtonKind::Primary label=t!("data-export") on_press=save_export />
            <FileButton label=t!("data-import") hook="import-file" on_choose=import_file />
            <Button label=t!("data-csv") on_press=save_csv />
            <Button
                kind=ButtonKind::Danger
                label=t!("erase")
                on_press=move || is_asking.set(true)
            />
        </div>
        <p class="news" role="status" data-testid="feedback">
            {news}
        </p>
        <Complaints complaint />
        <Dialog id="erase" label=t!("erase-question") is_open=is_asking>
            <h2>{t!("erase-question")}</h2>
            <p>{t!("erase-warning")}</p>
            <div class="buttons">
                <FocusedCloseButton kind=ButtonKind::Primary label=t!("erase-refuse") />
                <Button kind=ButtonKind::Danger label=t!("erase-confirm") on_press=erase />
            </div>
        </Dialog>
    }
}

fn download(extension: &str, media_type: &str, text: &str) {
    files::save(&format!("recess-{}.{extension}", calendar::now().day), media_type, text);
}

/// Says what the file brought, or why it brought nothing.
async fn import(storage: Storage, file: &File) -> Result<String, String> {
    export::admit(files::size(file)).map_err(explain)?;
    let bytes = files::bytes(file).await.map_err(|_| t!("file-unreadable"))?;
    let Imported { results, others, replays_left_out } =
        export::merge(storage.store(), &String::from_utf8_lossy(&bytes)).map_err(explain)?;
    storage.ask_to_persist();
    let brought = match (results, others) {
        (0, 0) => t!("import-nothing-new"),
        _ => t!("import-done", games = results, others = others),
    };
    let left_out = if replays_left_out > 0 {
        t!("import-left-out", count = replays_left_out)
    } else {
        String::new()
    };
    Ok(sentences([brought, left_out]))
}

fn explain(error: ImportError) -> String {
    match error {
        ImportError::NotAnExport => t!("import-not-an-export"),
        ImportError::Format(error) => errors::file(error),
        ImportError::NoRoom => t!("import-no-room"),
    }
}
