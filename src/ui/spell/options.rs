//! What the label under the ladder's name opens: the rungs, and the aids to reading.

use leptos::prelude::*;

use super::rungs::RungArt;
use super::ways_on::{WaysOn, use_ways_on};
use crate::browser::{calendar, fresh_seed};
use crate::choice::Choice;
use crate::games::spell::Rung;
use crate::records::Route;
use crate::records::lists::Purpose;
use crate::ui::components::{Button, DialogHead, LinkButton, OwnAidsMenu, Setting, SettingMenu};
use crate::ui::context::{use_navigator, use_storage};
use crate::ui::messages::t;
use crate::ui::play::use_launch;

/// A test that a teacher has set, or a review, offers no way to see its words first.
#[component]
pub fn SpellOptions() -> impl IntoView {
    let (ways, plan) = (use_ways_on(), use_launch().lesson().map(|it| it.set.plan));
    let is_own = plan.is_none_or(|plan| plan.purpose == Purpose::Practice);
    let can_choose = is_own || plan.is_some_and(|plan| plan.rung != Some(Rung::Test));
    view! {
        <DialogHead title=t!("options") />
        <div class="menus">
            {can_choose.then(|| view! { <Rungs ways /> })} <OwnAidsMenu />
            <SettingMenu setting=Setting::KeyLayout />
        </div>
        <div class="buttons">
            <LinkButton to=Route::Spelling(String::new()) label=t!("spell-more-lists") />
            {is_own.then(|| view! { <SaveList ways /> })}
        </div>
    }
}

#[component]
fn Rungs(ways: WaysOn) -> impl IntoView {
    let button = |rung: Option<Rung>| {
        view! {
            <button type="button" class="button" on:click=move |_| ways.climb(rung)>
                <RungArt rung />
                {t!("spell-step", id = rung.map_or("", Choice::id))}
            </button>
        }
    };
    view! {
        <div class="rung-choice" role="group" aria-label=t!("spell-choose-rung")>
            {[None]
                .into_iter()
                .chain(Rung::ALL.iter().copied().map(Some))
                .map(button)
                .collect_view()}
        </div>
    }
}

/// For a teacher who wants to set it.
#[component]
fn SaveList(ways: WaysOn) -> impl IntoView {
    let (storage, navigator) = (use_storage(), use_navigator());
    let save = move || {
        let mut set = ways.list();
        set.plan.purpose = Purpose::HandIn;
        set.plan.rung = set.plan.rung.filter(|&rung| rung == Rung::Test);
        storage.save(&calendar::now().id(fresh_seed()), &set);
        navigator.go(Route::Lists);
    };
    view! { <Button label=t!("spell-save-list") on_press=save /> }
}
