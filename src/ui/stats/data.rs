//! Export, import and erasure.

use leptos::prelude::*;
use web_sys::File;

use super::import::{Import, Importing};
use super::spreadsheet::history_csv;
use crate::browser::{calendar, files};
use crate::records::export;
use crate::ui::components::{
    Button, ButtonKind, Dialog, FileButton, FocusedCloseButton, OnDemand, Remount, lazy,
    what_is_set_aside,
};
use crate::ui::context::use_storage;
use crate::ui::messages::t;
use crate::ui::play::use_catalogue;

#[component]
pub fn YourData() -> impl IntoView {
    let (storage, catalogue) = (use_storage(), use_catalogue());
    let (news, chosen) = (RwSignal::new(String::new()), RwSignal::new_local(None::<File>));
    provide_context(Import { file: chosen, news });
    let save_export = move || download("txt", "text/plain", &export::write(storage.store()));
    let save_csv = move || {
        download("csv", "text/csv", &history_csv(&storage.history(), catalogue));
    };
    let import_file = move |file| {
        news.set(String::new());
        chosen.set(Some(file));
    };
    let is_asking = RwSignal::new(false);
    let erase = move || {
        storage.store().erase();
        is_asking.set(false);
        chosen.set(None);
        news.set(t!("erase-done"));
    };
    view! {
        <p>{t!("data-lead")}</p>
        {move || news.with(|_| what_is_set_aside(storage)).map(|text| view! { <p>{text}</p> })}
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
        // Merging needs the rules of every game, which Stats need not wait for.
        <Remount key=move || {
            chosen.with(|_| 0_usize)
        }>
            {chosen
                .read()
                .is_some()
                .then(|| view! { <OnDemand view=lazy!(lists, <Importing />) /> })}
        </Remount>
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
