//! The saved lists: in folders, with a search, and what can be done to each.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::saved_lists::{SavedLists, new_id};
use crate::browser::intl;
use crate::records::Route;
use crate::records::lists::{Assignment, Folder, WeekPlan, WordList, WorksheetMix};
use crate::ui::components::{Button, Dialog, DialogHead, Menu, SLOT, Section, Sentence, Toast};
use crate::ui::context::{Storage, use_changes, use_storage};
use crate::ui::messages::{Label, facts, t};
use crate::words::{Letter, tidied};

#[derive(Clone, Copy)]
struct Folders {
    /// Each folder's name, by the id of a list in it.
    of_lists: Memo<BTreeMap<String, Folder>>,
    /// Those that have a list, in order.
    names: Memo<Vec<String>>,
    storage: Storage,
}

impl Folders {
    fn new(saved: SavedLists) -> Self {
        let (storage, changes) = (use_storage(), use_changes::<Folder>());
        let of_lists: Memo<BTreeMap<_, Folder>> =
            Memo::new(move |_| changes.with(|_| storage.store().get_all().into_iter().collect()));
        let names = Memo::new(move |_| {
            let (folders, order) = (of_lists.read(), intl::name_order());
            let mut names: Vec<String> = saved
                .lists
                .read()
                .iter()
                .filter_map(|(id, _)| Some(folders.get(id)?.0.clone()))
                .collect();
            names.sort_by(|one, other| order(one, other).then(one.cmp(other)));
            names.dedup();
            names
        });
        Self { of_lists, names, storage }
    }

    fn of(self, id: &str) -> String {
        self.of_lists.read().get(id).map(|folder| folder.0.clone()).unwrap_or_default()
    }

    fn put(self, id: &str, name: String) {
        if name.is_empty() {
            self.storage.store().delete::<Folder>(id);
        } else {
            self.storage.save(id, &Folder(name));
        }
    }
}

#[component]
pub fn Library(
    on_share: Callback<String>,
    #[prop(into)] on_edit: Callback<(String, Arc<Assignment>)>,
) -> impl IntoView {
    let saved: SavedLists = expect_context();
    let (folders, sought, chosen) =
        (Folders::new(saved), RwSignal::new(String::new()), RwSignal::new(String::new()));
    // A folder goes with its last list.
    let open = Memo::new(move |_| {
        Some(chosen.get()).filter(|it| folders.names.read().contains(it)).unwrap_or_default()
    });
    let ids = Memo::new(move |_| {
        let (sought, open) = (folded(&sought.read()), open.get());
        let is_shown = |(id, set): &&(String, Arc<Assignment>)| {
            let (folder, words) =
                (folders.of(id), set.list.entries.iter().map(|it| it.word.to_string()));
            (open.is_empty() || folder == open)
                && [set.list.name.clone(), folder]
                    .into_iter()
                    .chain(words)
                    .any(|it| folded(&it).contains(&sought))
        };
        saved.lists.read().iter().filter(is_shown).map(|(id, _)| id.clone()).collect::<Vec<_>>()
    });
    let folder_menu = move || {
        let names = Some(folders.names.get()).filter(|names| !names.is_empty())?;
        let each = names.into_iter().map(|name| (name.clone(), name));
        let answers = [(String::new(), t!("folder-all"))].into_iter().chain(each).collect();
        Some(
            view! { <Menu name="folder" legend=t!("folder") answers chosen=open on_pick=move |it| chosen.set(it) /> },
        )
    };
    let (moved, is_moving) = (StoredValue::new(String::new()), RwSignal::new(false));
    let on_move = Callback::new(move |id| {
        moved.set_value(id);
        is_moving.set(true);
    });
    view! {
        <Show when=move || !saved.lists.read().is_empty()>
            <Section class="saved-lists" heading=t!("saved-lists-title")>
                <Show when=move || { saved.lists.read().len() > 1 || !sought.read().is_empty() }>
                    <label class="field">
                        {t!("lists-search")}
                        <input
                            type="search"
                            data-testid="list-search"
                            prop:value=sought
                            on:input=move |event| sought.set(event_target_value(&event))
                        />
                    </label>
                </Show>
                {folder_menu}
                <ul class="rows">
                    <For each=move || ids.get() key=Clone::clone let:id>
                        <ListRow id folders on_share on_edit on_move />
                    </For>
                </ul>
                <p aria-live="polite">{move || ids.read().is_empty().then(|| t!("lists-none-found"))}</p>
                <p class="small-print">
                    <Sentence text=t!("lists-keep-safe", link = SLOT)>
                        <a href=Route::Stats.to_string()>{t!("export-your-data")}</a>
                    </Sentence>
                </p>
            </Section>
        </Show>
        <Dialog id="move" label=t!("folder-move") is_open=is_moving>
            <FolderForm id=moved.get_value() folders is_open=is_moving />
        </Dialog>
    }
}

/// Without capitals or accents.
fn folded(text: &str) -> String {
    tidied(text).chars().map(|it| Letter::new(it).map_or(it, Letter::as_char)).collect()
}

#[component]
fn ListRow(
    id: String,
    folders: Folders,
    on_share: Callback<String>,
    on_edit: Callback<(String, Arc<Assignment>)>,
    on_move: Callback<String>,
) -> impl IntoView {
    let (saved, toast, storage): (SavedLists, Toast, _) =
        (expect_context(), expect_context(), use_storage());
    let (list, id) = (saved.follow(id.clone()), StoredValue::new(id));
    let duplicate = move || {
        let (new, mut copy) = (new_id(), Assignment::clone(&list.read_untracked()));
        let name = std::mem::take(&mut copy.list.name);
        copy.list.name = t!("list-copy-name", name = name);
        storage.save(&new, &copy);
        folders.put(&new, untrack(|| folders.of(&id.read_value())));
        toast.tell(saved.failure_of(&new).unwrap_or_else(|| t!("list-copied", name = name)));
    };
    let delete = move || {
        let (news, id) =
            (t!("list-deleted", name = list.read_untracked().list.name), id.get_value());
        toast.discard(news, || {
            storage.store().delete::<Assignment>(&id);
            storage.store().delete::<Folder>(&id);
            storage.store().delete::<WeekPlan>(&id);
            storage.store().delete::<WorksheetMix>(&id);
        });
    };
    let name = move || list.read().list.name.clone();
    let about = move || {
        let set = list.read();
        facts([
            t!("word-count", count = set.list.entries.len()),
            set.played().name(),
            folders.of(&id.read_value()),
        ])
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
                <Button label=t!("list-duplicate") on_press=duplicate />
                <Button label=t!("list-move") on_press=move || on_move.run(id.get_value()) />
                <Button label=t!("delete") on_press=delete />
            </div>
        </li>
    }
}

#[component]
fn FolderForm(id: String, folders: Folders, is_open: RwSignal<bool>) -> impl IntoView {
    let typed = RwSignal::new(folders.of(&id));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        folders.put(&id, tidied(&typed.read_untracked()));
        is_open.set(false);
    };
    let known = folders.names.get().into_iter().map(|name| (name.clone(), name));
    let answers = [(String::new(), t!("folder-none"))].into_iter().chain(known).collect();
    view! {
        <DialogHead title=t!("folder-move") />
        <form on:submit=submit>
            <div class="menus">
                <Menu name="destination" legend=t!("folder") answers chosen=typed on_pick=move |it| typed.set(it) />
                <label class="field">
                    {t!("folder-name")}
                    <input
                        maxlength=WordList::LONGEST_NAME.to_string()
                        autocomplete="off"
                        prop:value=typed
                        on:input=move |event| typed.set(event_target_value(&event))
                    />
                </label>
            </div>
            <div class="buttons">
                <button class="button primary">{t!("save")}</button>
            </div>
        </form>
    }
}
