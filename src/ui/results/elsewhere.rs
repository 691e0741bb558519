//! Says which results on the page another class's markbook has, and offers to move them.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::records::class::{Class, Filed, LastFiling, Score};
use crate::records::lists::{ClassResults, PupilResult};
use crate::ui::components::{Button, Complaint, Complaints, Toast, class_name};
use crate::ui::context::{use_changes, use_classes, use_filing};
use crate::ui::messages::{facts, t};

#[component]
pub fn FiledElsewhere(results: Memo<ClassResults>) -> impl IntoView {
    let (classes, filing, changes) = (use_classes(), use_filing(), use_changes::<LastFiling>());
    let (held, complaint) = (RwSignal::new(Vec::new()), Complaint::default());
    let asked = StoredValue::new(0_usize);
    Effect::new(move || {
        changes.track();
        let (in_use, has_others) = (classes.in_use.read().id.clone(), classes.all.read().len() > 1);
        let found: Vec<_> = results.read().results().filter(|_| has_others).cloned().collect();
        *asked.write_value() += 1;
        let question = asked.get_value();
        spawn_local(async move {
            let answer = filing.held_elsewhere(&in_use, found).await.unwrap_or_default();
            if asked.try_get_value() == Some(question) {
                held.set(answer);
            }
        });
    });
    let cards = move || {
        let (all, in_use) = (classes.all.get(), classes.in_use.get());
        let card = |holder: &Class| {
            let held = held.read();
            let own = held.iter().filter(|(class, _)| *class == holder.id);
            let results: Vec<_> = own.map(|(_, result)| result.clone()).collect();
            let (holder, in_use, all) = (holder.clone(), in_use.clone(), all.clone());
            (!results.is_empty()).then(|| view! { <Holder holder in_use all results complaint /> })
        };
        all.iter().filter(|class| class.id != in_use.id).filter_map(card).collect_view()
    };
    view! {
        {cards}
        <Complaints complaint />
    }
}

#[component]
fn Holder(
    holder: Class,
    in_use: Class,
    all: Vec<Class>,
    results: Vec<PupilResult>,
    complaint: Complaint,
) -> impl IntoView {
    let (filing, toast) = (use_filing(), expect_context::<Toast>());
    let (from, to) = (class_name(&holder, &all), class_name(&in_use, &all));
    let news =
        t!("results-elsewhere", class = from, results = t!("codes-results", count = results.len()));
    let mut strays = results;
    strays.retain(|result| Filed::may_be_misplaced(result, &holder, &in_use));
    let (holder, in_use, to) =
        (StoredValue::new(holder.id), StoredValue::new(in_use), StoredValue::new(to));
    let bring = move |results: Vec<PupilResult>, is_move: bool| {
        let (holder, in_use) = (holder.get_value(), in_use.get_value());
        let count = t!("codes-results", count = results.len());
        let news = t!("results-elsewhere", class = to.get_value(), results = count);
        let complain = move |_| complaint.set(Some(t!("markbook-unavailable")));
        spawn_local(async move {
            let change = async {
                let mut old = filing.find(&holder, &results).await?;
                let new: Vec<_> = old.iter().map(|filed| filed.moved_to(&in_use)).collect();
                old.retain(|_| is_move);
                filing.replace(&old, &new).await.map(|()| (old, new))
            };
            let Ok((old, new)) = change.await.map_err(complain) else { return };
            toast.discarded(news, move || {
                let (old, new) = (old.clone(), new.clone());
                spawn_local(
                    async move { filing.replace(&new, &old).await.unwrap_or_else(complain) },
                );
            });
        });
    };
    let row = |result: &PupilResult| {
        let (name, Score { right, out_of }) =
            (result.name.or(&t!("results-no-name")).to_owned(), Score::of(result));
        let about = facts([result.list.clone(), t!("fraction", part = right, whole = out_of)]);
        let (result, label) = (StoredValue::new(result.clone()), name.clone());
        view! {
            <li>
                <span class="what" translate="no">
                    <bdi>{name}</bdi>
                    " "
                    <small>{about}</small>
                </span>
                <div class="buttons" role="group" aria-label=label>
                    <Button
                        label=t!("results-move", class = to.get_value())
                        on_press=move || bring(vec![result.get_value()], true)
                    />
                    // Namesakes in two classes can have the very same game.
                    <Button
                        label=t!("results-keep-in-both")
                        on_press=move || bring(vec![result.get_value()], false)
                    />
                </div>
            </li>
        }
    };
    let rows = (!strays.is_empty())
        .then(|| view! { <ul class="rows">{strays.iter().map(row).collect_view()}</ul> });
    let move_all = (strays.len() > 1).then(|| {
        view! {
            <div class="buttons">
                <Button
                    label=t!("results-move-all", class = to.get_value())
                    on_press=move || bring(strays.clone(), true)
                />
            </div>
        }
    });
    view! {
        <div class="card doubts" data-testid="filed-elsewhere">
            <p>{news}</p>
            {rows}
            {move_all}
        </div>
    }
}
