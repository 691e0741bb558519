//! What the lists screen is working on, and each thing that can be done to it.

use std::sync::Arc;

use leptos::prelude::*;
use recess::records::lists::WordList;
use recess::words::list::{self, Layout, ListError, Reading};

use super::toast::Toast;
use crate::browser::storage::store;
use crate::browser::{calendar, compose, fresh_seed, page};
use crate::ui::lasting::ask_to_persist;
use crate::ui::reactive::{derived, effect};

const DRAFT: &str = "draft:list";
/// A longer draft came from a file, and is not worth the replays that it would push out.
const LONGEST_KEPT_DRAFT: usize = 100_000;

/// What is in the editor.
#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    /// The stored list that it is a version of, if any.
    pub id: String,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub draft: RwSignal<Draft>,
    /// The draft as it was last saved, which then need not be kept for the next visit.
    saved: RwSignal<Draft>,
    pub layout: RwSignal<Layout>,
    pub reading: Memo<Result<Reading, ListError>>,
    pub lists: RwSignal<Vec<(String, Arc<WordList>)>>,
    /// The id of the list in the share dialog.
    pub sharing: RwSignal<Option<String>>,
    pub toast: Toast,
}

impl Desk {
    pub fn new() -> Self {
        let kept = store().read(DRAFT, |stored| {
            let mut parts = stored.splitn(3, '\n').map(String::from);
            Some(Draft { id: parts.next()?, name: parts.next()?, text: parts.next()? })
        });
        let (draft, layout) =
            (RwSignal::new(kept.unwrap_or_default()), RwSignal::new(Layout::default()));
        let saved = RwSignal::new(Draft::default());
        effect(move || {
            let current @ Draft { id, name, text } = &*draft.read();
            if text.is_empty() || text.len() > LONGEST_KEPT_DRAFT || *current == *saved.read() {
                store().remove(DRAFT);
            } else {
                let _ = store().write(DRAFT, &format!("{id}\n{name}\n{text}"));
            }
        });

        let text = derived(move || draft.read().text.clone());
        let desk = Self {
            draft,
            saved,
            layout,
            reading: derived(move || list::read(&compose(&text.read()), layout.get())),
            lists: RwSignal::default(),
            sharing: RwSignal::default(),
            toast: Toast::default(),
        };
        desk.reload();
        desk
    }

    /// The name typed, or else the list's own title.
    pub fn name(self) -> String {
        let title = self.reading.read().as_ref().ok().and_then(|reading| reading.title.clone());
        let typed = Some(self.draft.read().name.trim().to_owned()).filter(|name| !name.is_empty());
        typed.or(title).unwrap_or_else(|| "My words".into())
    }

    /// Stores the draft as a list and gives its id, if it has any words.
    pub fn save(self) -> Option<String> {
        let entries = self.reading.get_untracked().ok().map(|reading| reading.entries);
        let entries = entries.filter(|entries| !entries.is_empty())?;
        let id = self.draft.read_untracked().id.clone();
        let earlier = WordList::load(store(), &id);
        let terms = earlier.as_ref().map(|list| list.terms).unwrap_or_default();
        // Wholly new words typed over last week's are a new list, and must not cost the old one.
        let id = if earlier.is_some_and(|list| list.shares_a_word_with(&entries)) {
            id
        } else {
            fresh_id()
        };
        self.put(&id, &WordList { name: untrack(|| self.name()), entries, terms });
        self.draft.write().id.clone_from(&id);
        self.saved.set(self.draft.get_untracked());
        ask_to_persist();
        Some(id)
    }

    pub fn put(self, id: &str, list: &WordList) {
        // A full store says so itself.
        let _ = list.save(store(), id);
        self.reload();
    }

    /// Puts something else in the editor. Whatever was there can be brought back.
    pub fn replace_draft(self, next: Draft, news: String) {
        let (before, layout) = (self.draft.get_untracked(), self.layout.get_untracked());
        self.draft.set(next);
        self.layout.set(Layout::default());
        if before.text.trim().is_empty() {
            return self.toast.tell(news);
        }
        self.toast.tell_with_undo(news, move || {
            self.draft.set(before.clone());
            self.layout.set(layout.clone());
        });
    }

    pub fn edit(self, id: &str, list: &WordList) {
        let draft =
            Draft { id: id.into(), name: list.name.clone(), text: list::write(&list.entries) };
        self.replace_draft(draft, format!("Editing “{}”.", list.name));
        page::focus_first(&["[data-testid=list-text]"]);
    }

    pub fn copy(self, list: &WordList) {
        self.put(&fresh_id(), &WordList { name: format!("Copy of {}", list.name), ..list.clone() });
        self.toast.tell(format!("Copied “{}”.", list.name));
    }

    pub fn delete(self, id: &str, list: Arc<WordList>) {
        WordList::delete(store(), id);
        self.reload();
        let id = id.to_owned();
        self.toast
            .tell_with_undo(format!("Deleted “{}”.", list.name), move || self.put(&id, &list));
        // The button that was pressed is gone.
        queue_microtask(|| queue_microtask(|| page::focus_first(&[".toast button"])));
    }

    pub fn share(self, id: String) {
        self.sharing.set(Some(id));
        page::open_dialog("#share");
    }

    fn reload(self) {
        let lists = WordList::load_all(store()).into_iter();
        self.lists.set(lists.map(|(id, list)| (id, Arc::new(list))).collect());
    }
}

fn fresh_id() -> String {
    calendar::now().id(fresh_seed())
}
