//! Export, import and erasure.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess::records::History;
use recess::records::export::{self, Imported};
use web_sys::File;

use crate::browser::storage::store;
use crate::browser::{calendar, files, page};
use crate::ui::app::app;
use crate::ui::lasting::ask_to_persist;
use crate::ui::parts::{button, counted, dialog, notice};
use crate::ui::reactive::{Action, action, derived, nothing, renewed};

/// `reload` is run whenever the store has changed as a whole.
pub fn view(reload: Action) -> AnyView {
    let news = RwSignal::new(Ok(String::new()));
    let report = move |result: Result<String, String>| {
        if result.is_ok() {
            app().reload_settings();
            reload.try_run(());
        }
        news.try_set(result);
    };
    let save = |kind: &'static str, media_type: &'static str, write: fn() -> String| {
        action(move || {
            files::save(&format!("recess-{}.{kind}", calendar::now().day), media_type, &write());
        })
    };
    let choose = move |event| {
        if let Some(file) = files::chosen(&event) {
            spawn_local(async move { report(import(&file).await) });
        }
    };
    let erase = action(move || {
        store().erase();
        app().is_storage_full.set(false);
        page::close_dialog();
        report(Ok("Everything has been erased.".into()));
    });

    let (ask, question) = dialog("erase", "Erase everything?", move || {
        view! {
            <h2>"Erase everything?"</h2>
            <p>
                "Your results, replays, streaks, word lists and settings will go from this browser. "
                "Only an export can bring them back."
            </p>
            <div class="buttons">
                {button("Keep my data", "primary safest", action(page::close_dialog))}
                {button("Erase it all", "danger", erase)}
            </div>
        }
        .into_any()
    });

    view! {
        <p>
            "All of it lives in this browser, which may clear a site that goes unused. "
            "Export it to keep it safe or to take it to another device. Importing adds to what is here."
        </p>
        <div class="buttons">
            {button("Export everything", "primary", save("txt", "text/plain", || export::write(store())))}
            <label class="button file">"Import a file" <input type="file" data-testid="import-file" on:change=choose /></label>
            {button("History as CSV", "", save("csv", "text/csv", || History::load(store()).to_csv()))}
            {button("Erase everything", "danger", ask)}
        </div>
        <p class="news" role="status" data-testid="feedback">{derived(move || news.get().unwrap_or_default())}</p>
        {renewed(move || news.get().err().map_or_else(nothing, notice))}
        {question}

            }
    .into_any()
}

async fn import(file: &File) -> Result<String, String> {
    let unchanged = |error: &dyn std::fmt::Display| format!("{error} Nothing was changed.");
    export::admit(files::size(file)).map_err(|error| unchanged(&error))?;
    let bytes = files::bytes(file).await.map_err(|error| unchanged(&error))?;
    let imported = export::merge(store(), &String::from_utf8_lossy(&bytes));
    let Imported { results, others, replays_left_out } =
        imported.map_err(|error| unchanged(&error))?;
    ask_to_persist();
    let news = match (results, others) {
        (0, 0) => "Everything in that file was already here.".into(),
        _ => {
            format!("Imported {} and {}.", counted(results, "game"), counted(others, "other item"))
        }
    };
    Ok(match replays_left_out {
        0 => news,
        count => format!("{news} There was no room for {}.", counted(count, "replay")),
    })
}
