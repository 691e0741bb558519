//! Pupils' results that were played on this device, and have been neither sent nor dismissed.

use leptos::prelude::*;

use crate::records::Route;
use crate::records::lists::{Grade, HandIn, Report};
use crate::ui::components::{
    Button, Dialog, DialogHead, LinkButton, Section, ShareRow, Shared, Toast, ToastLine,
};
use crate::ui::context::{use_changes, use_links, use_storage};
use crate::ui::messages::{facts, t};

type Waiting = Memo<Vec<(String, Report)>>;

/// Each of them, on a teacher's page.
#[component]
pub fn WaitingResults() -> impl IntoView {
    let waiting = use_waiting(String::new());
    view! {
        <Show when=move || !waiting.read().is_empty()>
            <Section heading=t!("waiting-title")>
                <Rows waiting />
                <div class="buttons">
                    <LinkButton to=Route::HandIn label=t!("codes-title") />
                </div>
            </Section>
        </Show>
    }
}

/// The way from a pupil's last card to the results before theirs.
#[component]
pub fn EarlierResults(own_id: String) -> impl IntoView {
    let (waiting, is_open) = (use_waiting(own_id), RwSignal::new(false));
    Toast::provide();
    let button = move || {
        let count = Some(waiting.read().len()).filter(|&count| count > 0)?;
        Some(
            view! { <Button label=t!("waiting-count", count = count) on_press=move || is_open.set(true) /> },
        )
    };
    view! {
        {button}
        <Dialog id="waiting" label=t!("waiting-title") is_open>
            <DialogHead title=t!("waiting-title") />
            <Rows waiting />
            <ToastLine />
        </Dialog>
    }
}

fn use_waiting(left_out: String) -> Waiting {
    let (storage, changes) = (use_storage(), use_changes::<HandIn>());
    Memo::new(move |_| {
        let mut waiting = changes.with(|_| HandIn::waiting(storage.store()));
        waiting.retain(|(id, _)| *id != left_out);
        waiting
    })
}

#[component]
fn Rows(waiting: Waiting) -> impl IntoView {
    view! {
        <ul class="rows waiting">
            <For each=move || waiting.get() key=|(id, _)| id.clone() let((id, report))>
                <Row id report />
            </For>
        </ul>
    }
}

#[component]
fn Row(id: String, report: Report) -> impl IntoView {
    let (storage, toast) = (use_storage(), expect_context::<Toast>());
    let name = report.pupil.or(&t!("results-no-name")).to_owned();
    let marks = report
        .mark()
        .map(|it| t!("fraction", part = it.count(Grade::Right), whole = it.words.len()));
    let about = facts([report.list.clone(), marks.unwrap_or_default()]);
    // A profile's result stays among the codes, as a link that was copied may never be sent.
    let stays = !HandIn::profile_of(&id).is_first();
    let (id, news) = (
        StoredValue::new(id),
        (t!("waiting-sent", name = name), t!("waiting-dismissed", name = name)),
    );
    let close = move |news: String| {
        move || toast.discard(news.clone(), || storage.save(&id.get_value(), &HandIn::Done))
    };
    let sent = close(news.0);
    view! {
        <li data-testid="waiting-row">
            <span class="what" translate="no">
                {name}
                " "
                <small>{about}</small>
            </span>
            <Button label=t!("dismiss") on_press=close(news.1) />
            <ShareRow
                label=t!("pupil-link")
                what=Shared::Link
                text=use_links().to(&report.route())
                on_passed=move || if !stays { sent() }
            />
        </li>
    }
}
