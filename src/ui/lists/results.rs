//! Pupils' result links, pasted in any order and with anything between, as tables.

use leptos::prelude::*;

use super::results_table::{ResultsTable, sheet_key};
use super::waiting::WaitingResults;
use crate::records::lists::{Checked, ClassResults, Report, ResultsDraft, Unread};
use crate::records::{FormatError, Route};
use crate::ui::components::{Icon, LinkButton, Notice, Page, Toast, ToastLine};
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::{errors, t};

const MOST_FAULTS_SHOWN: usize = 50;

/// `token` is that of a pupil's link which was opened rather than pasted, if one was.
#[component]
pub fn ResultsScreen(token: String) -> impl IntoView {
    let storage = use_storage();
    let stored = move || storage.store().get::<ResultsDraft>("").unwrap_or_default();
    let pasted = RwSignal::new(stored());
    storage.follow::<ResultsDraft>(move |_| pasted.set(stored()));
    let refusal = add_link(storage, stored(), token).err();
    let on_input = move |event| {
        // Another tab may have added a link that this one has yet to hear of.
        let typed = ResultsDraft(event_target_value(&event));
        let whole = typed.with_lines_added(&pasted.read_untracked(), &stored());
        keep(storage, &whole);
        pasted.set(whole);
    };

    let checked = StoredValue::new(Checked::default());
    let book = Memo::new(move |_| ClassResults::read(&pasted.read().0, &mut checked.write_value()));
    let found = move || book.read().lists.iter().map(|sheet| sheet.pupils.len()).sum::<usize>();
    let has_no_link =
        move || *book.read() == ClassResults::default() && !pasted.read().0.trim().is_empty();
    let fault = |&Unread { line, cause }: &Unread| view! { <Notice message=errors::link_on_line(line, cause) /> };
    let keys = move || book.read().lists.iter().map(sheet_key).collect::<Vec<_>>();
    let table = move |key| {
        let sheet =
            Memo::new(move |_| book.read().lists.iter().find(|it| sheet_key(it) == key).cloned());
        view! { <ResultsTable sheet /> }
    };
    Toast::provide();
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
                        prop:value=Memo::new(move |_| pasted.get().0)
                        on:input=on_input
                    ></textarea>
                </label>
                <div class="spread">
                    <p role="status" data-testid="feedback">
                        {move || t!("results-found", count = found())}
                    </p>
                    <LinkButton to=Route::Lists icon=Icon::List label=t!("lists-title") />
                </div>
            </div>
            <Show when=has_no_link>
                <Notice message=t!("results-no-link") />
            </Show>
            {move || book.read().unread.iter().take(MOST_FAULTS_SHOWN).map(fault).collect_view()}
            <For each=keys key=Clone::clone children=table />
            <WaitingResults />
            <ToastLine />
        </Page>
    }
}

/// Adds a link to those already here, unless it is among them or cannot be checked.
fn add_link(storage: Storage, pasted: ResultsDraft, token: String) -> Result<(), FormatError> {
    if !token.is_empty() && !pasted.0.contains(&token) {
        Report::parse(&token)?.mark()?;
        let link = ResultsDraft(Route::Report(token).to_string());
        keep(storage, &pasted.with_lines_added(&ResultsDraft::default(), &link));
    }
    Ok(())
}

fn keep(storage: Storage, pasted: &ResultsDraft) {
    if pasted.0.is_empty() {
        storage.store().delete::<ResultsDraft>("");
    } else {
        storage.save("", pasted);
    }
}
