//! The lists that are kept in this browser.

use std::sync::Arc;

use leptos::prelude::*;

use super::toast::Toast;
use crate::browser::{calendar, fresh_seed};
use crate::records::lists::WordList;
use crate::ui::components::{Button, Section};
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::{Label, facts, t};

/// Each list with its id, the latest made first.
#[derive(Clone, Copy)]
pub struct SavedLists {
    lists: RwSignal<Vec<(String, Arc<WordList>)>>,
    storage: Storage,
}

impl SavedLists {
    pub fn new() -> Self {
        let saved = Self { lists: RwSignal::default(), storage: use_storage() };
        saved.reload();
        saved
    }

    /// Follows one list. It is empty once it has been deleted.
    pub fn follow(self, id: String) -> Memo<Arc<WordList>> {
        Memo::new(move |_| {
            let lists = self.lists.read();
            lists
                .iter()
                .find(|(own, _)| *own == id)
                .map(|(_, list)| Arc::clone(list))
                .unwrap_or_default()
        })
    }

    /// Stores a new list, and gives its id.
    pub fn add(self, list: &WordList) -> String {
        let id = calendar::now().id(fresh_seed());
        self.put(&id, list);
        id
    }

    pub fn put(self, id: &str, list: &WordList) {
        self.storage.save(id, list);
        self.reload();
    }

    fn delete(self, id: &str) {
        WordList::delete(self.storage.store(), id);
        self.reload();
    }

    fn reload(self) {
        let lists = WordList::load_all(self.storage.store()).into_iter();
        self.lists.set(lists.map(|(id, list)| (id, Arc::new(list))).collect());
    }
}

#[component]
pub fn SavedListsSection(
    on_share: Callback<String>,
    #[prop(into)] on_edit: Callback<(String, Arc<WordList>)>,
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
            </Section>
        </Show>
    }
}

#[component]
fn ListRow(
    id: String,
    on_share: Callback<String>,
    on_edit: Callback<(String, Arc<WordList>)>,
) -> impl IntoView {
    let (saved, toast): (SavedLists, Toast) = (expect_context(), expect_context());
    let (list, id) = (saved.follow(id.clone()), StoredValue::new(id));
    let copy = move || {
        let list = list.get_untracked();
        saved.add(&WordList {
            name: t!("list-copy-name", name = list.name),
            ..WordList::clone(&list)
        });
        toast.tell(t!("list-copied", name = list.name));
    };
    let delete = move || {
        let (id, list) = (id.get_value(), list.get_untracked());
        saved.delete(&id);
        toast.tell_with_undo(t!("list-deleted", name = list.name), move || saved.put(&id, &list));
        toast.focus_undo();
    };
    let name = move || list.read().name.clone();
    let about = move || {
        let list = list.read();
        facts([t!("word-count", count = list.entries.len()), list.terms.game.name()])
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
