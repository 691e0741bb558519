//! Export, import and erasure.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::import::{Import, Importing};
use super::spreadsheet::history_csv;
use crate::browser::{calendar, files};
use crate::ui::components::{
    Button, ButtonKind, Complaint, Complaints, Dialog, ExportButton, FileButton,
    FocusedCloseButton, OnDemand, Remount, lazy, what_is_set_aside,
};
use crate::ui::context::{use_filing, use_storage};
use crate::ui::messages::t;
use crate::ui::play::use_catalogue;

#[component]
pub fn YourData() -> impl IntoView {
    let (storage, catalogue) = (use_storage(), use_catalogue());
    let (filing, complaint) = (use_filing(), Complaint::default());
    let (news, chosen) = (RwSignal::new(String::new()), RwSignal::new_local(None::<File>));
    provide_context(Import { file: chosen, news });
    let save_csv = move || {
        let name = format!("recess-{}.csv", calendar::now().day);
        files::save(&name, "text/csv", &history_csv(&storage.history(), catalogue));
    };
    let import_file = move |file| {
        news.set(String::new());
        chosen.set(Some(file));
    };
    let is_asking = RwSignal::new(false);
    // A pupil can erase only what is their own.
    let warning = match storage.pupil() {
        Some((pupil, _)) => t!("erase-warning-pupil", name = pupil.name),
        None if storage.class_in_use().is_some() => t!("erase-warning-class"),
        None => t!("erase-warning"),
    };
    let erase = move || {
        is_asking.set(false);
        chosen.set(None);
        spawn_local(async move {
            let is_erased = if storage.profile().is_first() {
                filing.erase_everything().await.is_ok()
            } else {
                storage.store().erase();
                true
            };
            complaint.set((!is_erased).then(|| t!("erase-without-markbook")));
            news.try_set(if is_erased { t!("erase-done") } else { String::new() });
        });
    };
    view! {
        <p>{t!("data-lead")}</p>
        {move || news.with(|_| what_is_set_aside(storage)).map(|text| view! { <p>{text}</p> })}
        <div class="buttons">
            <ExportButton complaint />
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
            <p>{warning.clone()}</p>
            <div class="buttons">
                <FocusedCloseButton kind=ButtonKind::Primary label=t!("erase-refuse") />
                <Button kind=ButtonKind::Danger label=t!("erase-confirm") on_press=erase />
            </div>
        </Dialog>
    }
}
