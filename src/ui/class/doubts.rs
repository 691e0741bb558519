//! Asks whose a result is, where its name does not settle that.

use leptos::prelude::*;

use super::ledger::Ledger;
use crate::records::class::{Class, Doubt, Filed, Owner, Pupil};
use crate::ui::components::{Button, Section, Toast, class_name};
use crate::ui::messages::{Label, facts, t};

/// The rest come up as these are answered.
const MOST_SHOWN: usize = 10;

#[component]
pub fn Doubts() -> impl IntoView {
    let ledger: Ledger = expect_context();
    let rows = move || {
        let open = ledger.get();
        let row = |doubt: &Doubt| {
            let filed = doubt.results.iter().map(|&place| open.filed[place].clone()).collect();
            let pupils = open.book.rows.iter().map(|row| row.pupil.clone()).collect();
            view! { <Question doubt=doubt.clone() filed pupils /> }
        };
        open.book.doubts.iter().take(MOST_SHOWN).map(row).collect_view()
    };
    view! {
        <Show when=move || !ledger.get().book.doubts.is_empty()>
            <Section class="doubts" heading=t!("doubts-title")>
                <ul class="rows">{rows}</ul>
            </Section>
        </Show>
    }
}

#[component]
fn Question(doubt: Doubt, filed: Vec<Filed>, pupils: Vec<Pupil>) -> impl IntoView {
    let (ledger, toast): (Ledger, Toast) = (expect_context(), expect_context());
    let (classes, Doubt { name, candidates, is_about_the_name, .. }) = (ledger.classes, doubt);
    let shown = name.or(&t!("results-no-name")).to_owned();
    let first = &filed.first()?.result;
    let about =
        facts([first.list.clone(), first.played.name(), t!("codes-results", count = filed.len())]);
    let (name, filed, said) =
        (StoredValue::new(name), StoredValue::new(filed), StoredValue::new(shown.clone()));

    // Each answer changes the results, and perhaps the class, and can be undone.
    let settle = move |news: String, class: Class, refile: &dyn Fn(Filed) -> Filed| {
        let (old, before) = (filed.get_value(), classes.in_use.get_untracked());
        let new: Vec<Filed> = old.iter().cloned().map(refile).collect();
        ledger.replace(old.clone(), new.clone());
        classes.change(|stored| *stored = class);
        toast.discarded(news, move || {
            classes.restore(&before);
            ledger.replace(new.clone(), old.clone());
        });
    };
    let give_to = move |mut class: Class, id: u32, pupil: &str| {
        class
            .pupil_mut(id)
            .filter(|_| is_about_the_name)
            .into_iter()
            .for_each(|it| it.answer_to(&name.get_value(), true));
        let news = t!("doubts-given", name = said.get_value(), pupil = pupil);
        settle(news, class, &|it| Filed { owner: Owner::Pupil(id), ..it });
    };
    let leave_out = move || {
        let news = t!("doubts-left-out", name = said.get_value());
        settle(news, classes.in_use.get_untracked(), &|it| Filed { owner: Owner::Nobody, ..it });
    };
    let candidate = |pupil: &Pupil| {
        let (id, label) = (pupil.id, pupil.name.clone());
        view! { <Button label=label.clone() on_press=move || give_to(classes.in_use.get_untracked(), id, &label) /> }
    };
    let likely =
        pupils.iter().filter(|it| candidates.contains(&it.id)).map(candidate).collect_view();

    let (class, all) = (classes.in_use.get_untracked(), classes.all.get_untracked());
    let larger = class.with_names(&format!("{}\n{}", class.names(), name.get_value().or("")));
    let larger =
        larger.ok().filter(|it| !class.pupils.is_empty() && it.pupils.len() > class.pupils.len());
    let mut answers: Vec<(String, Box<dyn Fn()>)> = Vec::new();
    for pupil in pupils {
        answers.push((
            pupil.name.clone(),
            Box::new(move || give_to(classes.in_use.get_untracked(), pupil.id, &pupil.name)),
        ));
    }
    if let Some((new, larger)) = larger.and_then(|it| Some((it.present().last()?.clone(), it))) {
        answers.push((
            t!("doubts-new-pupil"),
            Box::new(move || give_to(larger.clone(), new.id, &new.name)),
        ));
    }
    for other in all.iter().filter(|other| other.id != class.id) {
        let (id, label) = (other.id.clone(), class_name(other, &all));
        let news = t!("doubts-moved", name = shown, class = label);
        let refile = move |it| Filed { class: id.clone(), owner: Owner::ByName, ..it };
        answers.push((
            t!("doubts-in-class", class = label),
            Box::new(move || settle(news.clone(), classes.in_use.get_untracked(), &refile)),
        ));
    }
    let options =
        answers.iter().map(|(label, _)| view! { <option>{label.clone()}</option> }).collect_view();
    let (menu, label) = (NodeRef::<leptos::html::Select>::new(), shown.clone());
    let answers = StoredValue::new_local(answers);
    // Arrow keys change a menu as they pass, so its answer waits for a press.
    let take_answer = move || {
        let place =
            menu.get_untracked().and_then(|it| usize::try_from(it.selected_index() - 1).ok());
        place.inspect(|&place| answers.read_value()[place].1());
    };
    Some(view! {
        <li data-testid="doubt">
            <span class="what">
                <bdi translate="no">{shown}</bdi>
                " "
                <small>{about}</small>
            </span>
            <div class="buttons" role="group" aria-label=label>
                {likely}
                <span class="share">
                    <select node_ref=menu aria-label=t!("doubts-someone-else")>
                        <option>{t!("doubts-someone-else")}</option>
                        {options}
                    </select>
                    <Button label=t!("doubts-confirm") on_press=take_answer />
                </span>
                <Button label=t!("doubts-leave-out") on_press=leave_out />
            </div>
        </li>
    })
}
