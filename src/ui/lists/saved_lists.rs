//! The lists that are kept in this browser.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::{calendar, fresh_seed};
use crate::records::Route;
use crate::records::lists::{Assignment, Plan, Terms};
use crate::ui::components::{Button, SLOT, Section, Sentence, Toast};
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::{Label, facts, t};

/// Each list with its id, the latest made first.
#[derive(Clone, Copy)]
pub struct SavedLists {
    lists: RwSignal<Vec<(String, Arc<Assignment>)>>,
    storage: Storage,
}

pub fn new_id() -> String {
    calendar::now().id(fresh_seed())
}

impl SavedLists {
    pub fn new() -> Self {
        let storage = use_storage();
        let lists = Assignment::load_all(storage.store()).into_iter();
        let lists = RwSignal::new(lists.map(|(id, list)| (id, Arc::new(list))).collect());
        let saved = Self { lists, storage };
        storage.follow::<Assignment>(move |id| saved.read_again(id));
        saved
    }

    pub fn get(self, id: &str) -> Option<Arc<Assignment>> {
        self.lists.read().iter().find(|(own, _)| own == id).map(|(_, list)| Arc::clone(list))
    }

    /// Follows one list. It is empty once it has been deleted.
    pub fn follow(self, id: String) -> Memo<Arc<Assignment>> {
        Memo::new(move |_| self.get(&id).unwrap_or_default())
    }

    /// Changes nothing else of a list, whatever another tab has just done to it.
    pub fn set_terms(self, id: &str, terms: Terms, plan: Plan) {
        if let Some(mut set) = self.storage.store().get::<Assignment>(id) {
            (set.list.terms, set.plan) = (terms, plan);
            self.storage.save(id, &set);
        }
    }

    /// Says what came of saving a list.
    pub fn news_of(self, id: &str) -> String {
        self.failure_of(id).unwrap_or_else(|| t!("list-saved", name = self.name_of(id)))
    }

    /// Says that a list was not stored, if it was not.
    pub fn failure_of(self, id: &str) -> Option<String> {
        let is_held = self.storage.is_held::<Assignment>(id);
        is_held.then(|| t!("list-not-stored", name = self.name_of(id)))
    }

    fn name_of(self, id: &str) -> String {
        untrack(|| self.get(id)).unwrap_or_default().list.name.clone()
    }

    fn read_again(self, id: &str) {
        let list = self.storage.store().get(id);
        let mut lists = self.lists.write();
        lists.retain(|(own, _)| own != id);
        let place = lists.partition_point(|(later, _)| later.as_str() > id);
        lists.splice(place..place, list.map(|list| (id.to_owned(), Arc::new(list))));
    }
}

#[component]
pub fn SavedListsSection(
    on_share: Callback<String>,
    #[prop(into)] on_edit: Callback<(String, Arc<Assignment>)>,
) -> impl IntoView {
    let saved: SavedLists = expect_context();
    let ids = move || saved.lists.read().iter().map(|(id, _)| id.clone()).collect::<Vec<_>>();
    view! {
        <Show when=move || !saved.lists.read().is_empty()>
            <Section class="saved-lists" heading=t!("saved-lists-title")>
                <ul class="rows">
                    <For each=ids key=Clone::clone let:id>
                        <ListRow id on_share on_edit />
                    </For>
                </ul>
                <p class="small-print">
                    <Sentence text=t!("lists-keep-safe", link = SLOT)>
                        <a href=Route::Stats.to_string()>{t!("export-your-data")}</a>
                    </Sentence>
                </p>
            </Section>
        </Show>
    }
}

#[component]
fn ListRow(
    id: String,
    on_share: Callback<String>,
    on_edit: Callback<(String, Arc<Assignment>)>,
) -> impl IntoView {
    let (saved, toast): (SavedLists, Toast) = (expect_context(), expect_context());
    let (list, id) = (saved.follow(id.clone()), StoredValue::new(id));
    let copy = move || {
        let (id, mut copy) = (new_id(), Assignment::clone(&list.read_untracked()));
        let name = std::mem::take(&mut copy.list.name);
        copy.list.name = t!("list-copy-name", name = name);
        saved.storage.save(&id, &copy);
        toast.tell(saved.failure_of(&id).unwrap_or_else(|| t!("list-copied", name = name)));
    };
    let delete = move || {
        let news = t!("list-deleted", name = list.read_untracked().list.name);
        toast.discard(news, || saved.storage.store().delete::<Assignment>(&id.get_value()));
    };
    let name = move || list.read().list.name.clone();
    let about = move || {
        let set = list.read();
        facts([t!("word-count", count = set.list.entries.len()), set.played().name()])
    };
    view! {
        <li data-testid="list-row">
            <span class="what">{name} " " <small>{about}</small></span>
            <div class="buttons" role="group" aria-label=name>
                <Button label=t!("share") on_press=move || on_share.run(id.get_value()) />
                <Button
                    label=t!("edit")
                    on_press=move || on_edit.run((id.get_value(), list.get_untracked()))
                />
                <Button label=t!("copy") on_press=copy />
                <Button label=t!("delete") on_press=delete />
            </div>
        </li>
    }
}
