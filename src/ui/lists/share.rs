//! The dialog that sets a list's terms, and gives it out: by link, code, file, projector or paper.

use leptos::prelude::*;

use super::handout::{Elsewhere, Handout, Outgoing};
use super::package::PackageButton;
use super::projector::TEAM_COUNTS;
use super::saved_lists::SavedLists;
use super::terms::TermMenus;
use crate::browser::page;
use crate::records::Route;
use crate::ui::components::{Dialog, DialogHead, LinkButton};
use crate::ui::messages::t;

/// `id` is that of the saved list to show when it opens.
#[component]
pub fn ShareDialog(id: StoredValue<String>, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog id="share" label=t!("share-list") is_open>
            <Sharing id=id.get_value() is_open />
        </Dialog>
    }
}

#[component]
fn Sharing(id: String, is_open: RwSignal<bool>) -> impl IntoView {
    let saved: SavedLists = expect_context();
    let list = saved.follow(id.clone());
    // Another tab may delete it.
    Effect::new(move || {
        if list.read().list.entries.is_empty() {
            is_open.set(false);
        }
    });
    let projector_links = TEAM_COUNTS.map(|teams| {
        let route = Route::Projector(format!("{id}/{teams}"));
        view! {
            <a class="button" href=route.to_string() on:click=|_| page::set_full_screen(true)>
                {t!("team-count", count = teams)}
            </a>
        }
    });
    let (projector_links, worksheet) =
        (projector_links.collect_view(), Route::Worksheet(id.clone()));
    let (pack, plan) = (Route::Worksheet(format!("{id}/all")), Route::Plan(id.clone()));
    let (failure, outgoing) = (saved.failure_of(&id), Outgoing::new(list));
    let on_change = Callback::new(move |(terms, plan)| saved.set_terms(&id, terms, plan));
    view! {
        <DialogHead title=list.read_untracked().list.name.clone() />
        <div class="panes">
            <div class="pane">
                {failure.map(|message| view! { <p class="notice">{message}</p> })}
                <Handout list outgoing />
            </div>
            <div class="pane">
                <TermMenus list on_change />
            </div>
            <div class="pane">
                <div class="menu">
                    <b>{t!("plan-heading")}</b>
                    <LinkButton to=plan label=t!("plan-title") />
                </div>
                <div class="menu" role="group" aria-label=t!("on-the-projector")>
                    <b>{t!("on-the-projector")}</b>
                    {projector_links}
                </div>
                <div class="menu">
                    <b>{t!("on-paper")}</b>
                    <LinkButton to=worksheet label=t!("worksheet-and-key") />
                    <LinkButton to=pack label=t!("paper-pack") />
                </div>
                <Elsewhere route=outgoing.route title=list.read_untracked().list.name.clone()>
                    <PackageButton set=outgoing.sent />
                </Elsewhere>
            </div>
        </div>
    }
}
