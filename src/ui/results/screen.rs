//! Pupils' results, read from codes or pasted with anything between, as tables.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::elsewhere::FiledElsewhere;
use super::inbox::Inbox;
use super::reminder::ExportReminder;
use super::scanner::Scanner;
use super::table::{ResultsTable, sheet_key};
use super::waiting::WaitingResults;
use crate::records::Route;
use crate::records::lists::{ResultsDraft, Unread};
use crate::ui::components::{Button, ClassMenu, Notice, TeacherPage, Toast, ToastLine};
use crate::ui::context::{use_classes, use_filing};
use crate::ui::messages::{errors, t};

const MOST_FAULTS_SHOWN: usize = 50;

/// `token` is that of a pupil's link which was opened rather than pasted, if one was.
#[component]
pub fn ResultsScreen(token: String) -> impl IntoView {
    let (inbox, filing, toast) = (Inbox::new(), use_filing(), Toast::provide());
    let Inbox { pasted, results, .. } = inbox;
    let refusal = Some(token).filter(|it| !it.is_empty()).and_then(|it| inbox.add(&it).err());
    // Nothing while results are on their way into the markbook.
    let is_filed = RwSignal::new(None);
    Effect::new(move || {
        let found: Vec<_> = results.read().results().cloned().collect();
        is_filed.set(None);
        spawn_local(async move {
            is_filed.try_set(Some(filing.add(found).await.is_ok()));
        });
    });
    spawn_local(inbox.drop_old_links(filing));

    let count =
        Memo::new(move |_| results.read().lists.iter().map(|it| it.pupils.len()).sum::<usize>());
    let tally = move || {
        if results.read().found.iter().all(|(_, received)| received.is_replayed) {
            t!("results-found", count = count.get())
        } else {
            t!("results-read", count = count.get())
        }
    };
    let is_in_markbook = move || count.get() > 0 && is_filed.get() == Some(true);
    let clear =
        move || toast.discard(t!("results-cleared"), || inbox.keep(ResultsDraft::default()));
    let has_no_link = move || {
        results.with(|it| it.found.is_empty() && it.unread.is_empty())
            && !pasted.read().0.trim().is_empty()
    };
    let fault = |&Unread { line, cause }: &Unread| view! { <Notice message=errors::link_on_line(line, cause) /> };
    let keys = move || results.read().lists.iter().map(sheet_key).collect::<Vec<_>>();
    let table = move |key| {
        let sheet = Memo::new(move |_| {
            results.read().lists.iter().find(|it| sheet_key(it) == key).cloned()
        });
        view! { <ResultsTable sheet /> }
    };
    view! {
        <TeacherPage route=Route::Results title=t!("results-title")>
            {refusal.map(|cause| view! { <Notice message=errors::link(cause) /> })}
            <div class="card">
                <ClassMenu classes=use_classes() legend=t!("results-for-class") />
                <Scanner inbox />
                <label class="field">
                    {t!("results-paste")}
                    <textarea
                        data-testid="results-text"
                        rows="3"
                        dir="ltr"
                        spellcheck="false"
                        prop:value=Memo::new(move |_| pasted.get().0)
                        on:input=move |event| inbox.type_over(event_target_value(&event))
                    ></textarea>
                </label>
                <div class="spread wrapping found">
                    <p>
                        <span role="status" data-testid="feedback">
                            {tally}
                        </span>
                        " "
                        <Show when=is_in_markbook>
                            <a href=Route::Markbook.to_string() data-testid="filed">
                                {t!("results-filed")}
                            </a>
                        </Show>
                    </p>
                    <Show when=is_in_markbook>
                        <Button label=t!("results-clear") on_press=clear />
                    </Show>
                </div>
            </div>
            <Show when=move || is_filed.get() == Some(false)>
                <Notice message=t!("results-not-filed") />
            </Show>
            <Show when=has_no_link>
                <Notice message=t!("results-no-link") />
            </Show>
            {move || results.read().unread.iter().take(MOST_FAULTS_SHOWN).map(fault).collect_view()}
            <FiledElsewhere results />
            <ExportReminder />
            <For each=keys key=Clone::clone children=table />
            <WaitingResults />
            <ToastLine />
        </TeacherPage>
    }
}
