//! All the results that wait on a shared device, in as few codes as will hold them.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::inbox::collect_for_markbook;
use crate::records::Route;
use crate::records::lists::{Digest, HandIn, WordList};
use crate::ui::components::{Button, LinkButton, Notice, Page, QrCode, Toast, ToastLine};
use crate::ui::context::{use_changes, use_filing, use_links, use_storage};
use crate::ui::messages::{facts, t};

#[component]
pub fn CodesScreen() -> impl IntoView {
    let (storage, links, changes, toast) =
        (use_storage(), use_links(), use_changes::<HandIn>(), Toast::provide());
    // While they still wait. If the database is out of reach, the markbook's own page says so.
    let collect = collect_for_markbook(storage, use_filing());
    spawn_local(async move { collect.await.unwrap_or_default() });
    let room = WordList::LONGEST_CODE.saturating_sub(links.to(&Route::Report(String::new())).len());
    // The ids of the results that fit a code, their codes, and how many others there are.
    let packed = Memo::new(move |_| {
        let waiting = changes.with(|_| HandIn::waiting(storage.store()));
        let marked =
            waiting.iter().filter_map(|(id, it)| Some((id.clone(), it.mark().ok()?.sorted())));
        let (ids, results): (Vec<_>, Vec<_>) =
            marked.filter(|(_, it)| Digest(vec![it.clone()]).token().len() <= room).unzip();
        let left_out = waiting.len() - ids.len();
        (ids, Digest::pack(results, room), left_out)
    });
    let codes = move || {
        let digests = packed.get().1;
        let code = |(place, digest): (usize, &Digest)| {
            let caption = facts([
                t!("codes-number", number = place + 1, count = digests.len()),
                t!("codes-results", count = digest.0.len()),
            ]);
            view! {
                <figure class="card">
                    <QrCode link=links.to(&Route::Report(digest.token())) />
                    <figcaption>{caption}</figcaption>
                </figure>
            }
        };
        digests.iter().enumerate().map(code).collect_view()
    };
    let collected = move || {
        let ids = packed.get_untracked().0;
        let news = t!("codes-collected", count = ids.len());
        toast.discard(news, || ids.iter().for_each(|id| storage.save(id, &HandIn::Done)));
    };
    let has_codes = move || !packed.read().0.is_empty();
    let too_long = move || {
        let count = Some(packed.read().2).filter(|&count| count > 0)?;
        Some(view! { <Notice message=t!("codes-too-long", count = count) /> })
    };
    view! {
        <Page screen="hand-in" title=t!("codes-title")>
            <p>{move || if has_codes() { t!("codes-how") } else { t!("codes-none") }}</p>
            {too_long}
            <div class="codes">{codes}</div>
            <div class="buttons">
                <Show when=has_codes>
                    <Button label=t!("codes-done") on_press=collected />
                </Show>
                <LinkButton to=Route::Who label=t!("who-title") />
            </div>
            <ToastLine />
        </Page>
    }
}
