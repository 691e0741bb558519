//! Pupils' result links, pasted in any order and with anything between, as tables.

use leptos::prelude::*;

use super::results_table::ResultsTable;
use crate::records::lists::{Gradebook, Report, Unread};
use crate::records::{FormatError, ResultsDraft, Route};
use crate::ui::components::{Icon, LinkButton, Notice, Page};
use crate::ui::context::use_storage;
use crate::ui::messages::{errors, t};

const MOST_FAULTS_SHOWN: usize = 50;

/// `token` is that of a pupil's link which was opened rather than pasted, if one was.
#[component]
pub fn ResultsScreen(token: String) -> impl IntoView {
    let storage = use_storage();
    let mut pasted = storage.store().get("").map(|ResultsDraft(text)| text).unwrap_or_default();
    let refusal = add_link(&mut pasted, token).err();
    let text = RwSignal::new(pasted);
    Effect::new(move || match text.get() {
        text if text.is_empty() => storage.store().delete::<ResultsDraft>(""),
        text => storage.save("", &ResultsDraft(text)),
    });

    let book = Memo::new(move |_| Gradebook::read(&text.read()));
    let tally = move || {
        t!(
            "results-found",
            count = book.read().sheets.iter().map(|sheet| sheet.pupils.len()).sum::<usize>()
        )
    };
    let fault = |&Unread { line, cause }: &Unread| view! { <Notice message=errors::link_on_line(line, cause) /> };
    view! {
        <Page screen="results" title=t!("results-title")>
            {refusal.map(|cause| view! { <Notice message=errors::link(cause) /> })}
            <div class="card">
                <label class="field">
                    {t!("results-paste")}
                    <textarea
                        data-testid="results-text"
                        rows="4"
                        spellcheck="false"
                        prop:value=text
                        on:input=move |event| text.set(event_target_value(&event))
                    ></textarea>
                </label>
                <div class="spread">
                    <p role="status" data-testid="feedback">
                        {tally}
                    </p>
                    <LinkButton to=Route::Lists icon=Icon::List label=t!("lists-title") />
                </div>
            </div>
            {move || book.read().unread.iter().take(MOST_FAULTS_SHOWN).map(fault).collect_view()}
            {move || {
                book.get()
                    .sheets
                    .into_iter()
                    .map(|sheet| view! { <ResultsTable sheet /> })
                    .collect_view()
            }}
        </Page>
    }
}

/// Adds a link to those already here, unless it is among them or cannot be checked.
fn add_link(pasted: &mut String, token: String) -> Result<(), FormatError> {
    if !token.is_empty() && !pasted.contains(&token) {
        Report::parse(&token)?.check()?;
        *pasted = format!("{pasted}\n{}\n", Route::Report(token)).trim_start().into();
    }
    Ok(())
}
