//! What is in the editor, and each thing that can be done to it.

use leptos::html::Textarea;
use leptos::prelude::*;

use super::saved_lists::SavedLists;
use super::toast::Toast;
use crate::browser::compose;
use crate::records::ListDraft;
use crate::records::lists::WordList;
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::t;
use crate::words::list::{self, Layout, ListError, Question, Reading};

/// A longer draft came from a file, and is not worth the replays that it would push out.
const LONGEST_KEPT_DRAFT: usize = 100_000;

#[derive(Clone, Copy)]
pub struct EditorState {
    pub draft: RwSignal<ListDraft>,
    pub layout: RwSignal<Layout>,
    /// What was understood of the draft, and the doubts that it raised.
    pub reading: Memo<Result<(Reading, Vec<Question>), ListError>>,
    pub text_area: NodeRef<Textarea>,
    /// The draft as it was last saved, which then need not be kept for the next visit.
    last_saved: RwSignal<ListDraft>,
    storage: Storage,
    lists: SavedLists,
    toast: Toast,
}

impl EditorState {
    pub fn new() -> Self {
        let storage = use_storage();
        let draft = RwSignal::new(storage.store().get::<ListDraft>("").unwrap_or_default());
        let (layout, last_saved) =
            (RwSignal::new(Layout::default()), RwSignal::new(ListDraft::default()));
        Effect::new(move || {
            let draft = &*draft.read();
            if draft.text.is_empty()
                || draft.text.len() > LONGEST_KEPT_DRAFT
                || *draft == *last_saved.read()
            {
                storage.store().delete::<ListDraft>("");
            } else {
                storage.save("", draft);
            }
        });
        let text = Memo::new(move |_| draft.read().text.clone());
        Self {
            draft,
            layout,
            reading: Memo::new(move |_| {
                list::read_with_questions(&compose(&text.read()), layout.get())
            }),
            text_area: NodeRef::new(),
            last_saved,
            storage,
            lists: expect_context(),
            toast: expect_context(),
        }
    }

    /// The name typed, or else the list's own title.
    pub fn name(self) -> String {
        let title =
            self.reading.read().as_ref().ok().and_then(|(reading, _)| reading.title.clone());
        let typed = Some(self.draft.read().name.trim().to_owned()).filter(|name| !name.is_empty());
        typed.or(title).unwrap_or_else(|| t!("list-default-name"))
    }

    /// Stores the draft as a list and gives its id, if it has any words.
    pub fn save(self) -> Option<String> {
        let entries = self.reading.get_untracked().ok().map(|(reading, _)| reading.entries);
        let entries = entries.filter(|entries| !entries.is_empty())?;
        let mut id = self.draft.read_untracked().id.clone();
        let earlier = WordList::load(self.storage.store(), &id);
        let terms = earlier.as_ref().map(|list| list.terms).unwrap_or_default();
        let list = WordList { name: untrack(|| self.name()), entries, terms };
        // Wholly new words typed over last week's are a new list, and must not cost the old one.
        if earlier.is_some_and(|earlier| earlier.shares_a_word_with(&list.entries)) {
            self.lists.put(&id, &list);
        } else {
            id = self.lists.add(&list);
        }
        self.draft.write().id.clone_from(&id);
        self.last_saved.set(self.draft.get_untracked());
        self.storage.ask_to_persist();
        Some(id)
    }

    /// Puts something else in the editor. Whatever was there can be brought back.
    pub fn replace_draft(self, next: ListDraft, news: String) {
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

    pub fn edit(self, id: String, list: &WordList) {
        let draft = ListDraft { id, name: list.name.clone(), text: list::write(&list.entries) };
        self.replace_draft(draft, t!("list-editing", name = list.name));
        if let Some(text_area) = self.text_area.get_untracked() {
            let _ = text_area.focus();
        }
    }
}
