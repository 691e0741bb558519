//! Where a teacher plans a list's week, and gets its one link.

use leptos::prelude::*;

use super::handout::{Elsewhere, LinkAndCode};
use crate::choice::Choice;
use crate::records::Route;
use crate::records::lists::{Assignment, Group, Played, Week, WeekPlan, WordList};
use crate::ui::components::{LinkButton, Menu, NotFound, Notice, Page};
use crate::ui::context::{use_changes, use_links, use_storage};
use crate::ui::messages::{Label, t};

#[component]
pub fn PlanScreen(id: String) -> impl IntoView {
    let (storage, links) = (use_storage(), use_links());
    let Some(Assignment { list, .. }) = storage.store().get(&id) else {
        return view! { <NotFound message=t!("list-missing") /> }.into_any();
    };
    let (id, changes, lists) = (StoredValue::new(id), Trigger::new(), use_changes::<Assignment>());
    storage.follow::<WeekPlan>(move |_| changes.notify());
    let plan = Memo::new(move |_| {
        changes.track();
        storage.store().get::<WeekPlan>(&id.read_value()).unwrap_or_default()
    });
    let change = Callback::new(move |plan: WeekPlan| storage.save(&id.get_value(), &plan));
    let week = Memo::new(move |_| {
        plan.track();
        lists.with(|_| Week::load(storage.store(), &id.read_value()))
    });
    let groups = Memo::new(move |_| {
        week.read().iter().flat_map(|it| &it.lists).map(|it| it.0).collect::<Vec<_>>()
    });
    let chosen = RwSignal::new(None::<Group>);
    let only = Memo::new(move |_| chosen.get().filter(|it| groups.read().contains(it)));
    let route = Memo::new(move |_| {
        let sent = week.get().map(|week| only.get().map_or(week.clone(), |it| week.only_for(it)));
        sent.map_or(Route::Home, |week| week.route())
    });
    let audience = move || {
        let groups = Some(groups.get()).filter(|groups| groups.len() > 1)?;
        let each = groups.into_iter().map(|group| (group.id().into(), group.name()));
        let answers = [(String::new(), t!("plan-everyone"))].into_iter().chain(each).collect();
        let id = Signal::derive(move || only.get().map_or("", Choice::id).to_owned());
        let on_pick = move |id: String| chosen.set(Group::from_id(&id));
        Some(
            view! { <Menu name="audience" legend=t!("plan-audience") answers chosen=id on_pick /> },
        )
    };
    let shortcoming = move || match links.to(&route.read()).len() {
        length if length > WordList::LONGEST_LINK => Some(t!("plan-no-link")),
        length => (length > WordList::LONGEST_CODE).then(|| t!("plan-no-code")),
    };
    let name = list.name.clone();
    view! {
        <Page screen="plan" title=t!("plan-of", list = list.name)>
            <div class="panes">
                <div class="card">
                    <StepChoice plan change />
                    <OtherList group=Group::Easier own_id=id.get_value() plan change />
                    <OtherList group=Group::Harder own_id=id.get_value() plan change />
                    <p class="menu-note">{t!("plan-groups-note")}</p>
                </div>
                <div class="card">
                    <Show when=move || week.read().is_some() fallback=|| view! { <Notice message=t!("plan-no-steps") /> }>
                        {audience}
                        <LinkAndCode route />
                        {move || shortcoming().map(|message| view! { <Notice message /> })}
                        <Elsewhere route title=name.clone() />
                    </Show>
                </div>
            </div>
            <div class="buttons">
                <LinkButton to=Route::Lists label=t!("worksheet-back") />
            </div>
        </Page>
    }
    .into_any()
}

#[component]
fn StepChoice(plan: Memo<WeekPlan>, change: Callback<WeekPlan>) -> impl IntoView {
    let choice = move |step: Played| {
        let on_change = move |event| {
            let plan = plan.get_untracked();
            change.run(WeekPlan {
                steps: plan.steps.with(step, event_target_checked(&event)),
                ..plan
            });
        };
        view! {
            <label class="chip">
                <input type="checkbox" prop:checked=move || plan.read().steps.has(step) on:change=on_change />
                <span>{step.name()}</span>
            </label>
        }
    };
    view! {
        <fieldset class="menu">
            <legend>{t!("plan-steps")}</legend>
            {Played::ALL.map(choice)}
        </fieldset>
    }
}

#[component]
fn OtherList(
    group: Group,
    own_id: String,
    plan: Memo<WeekPlan>,
    change: Callback<WeekPlan>,
) -> impl IntoView {
    let field: fn(&mut WeekPlan) -> &mut String =
        if group == Group::Easier { |plan| &mut plan.easier } else { |plan| &mut plan.harder };
    let others =
        Assignment::load_all(use_storage().store()).into_iter().filter(|(id, _)| *id != own_id);
    let answers = [(String::new(), t!("plan-no-list"))]
        .into_iter()
        .chain(others.map(|(id, set)| (id, set.list.name)));
    let chosen = Signal::derive(move || field(&mut plan.get()).clone());
    let on_pick = move |id| {
        let mut plan = plan.get_untracked();
        *field(&mut plan) = id;
        change.run(plan);
    };
    view! { <Menu name=group.id() legend=group.name() answers=answers.collect() chosen on_pick /> }
}
