//! What is in the editor, and each thing that can be done to it.

use std::sync::Arc;

use leptos::html::Textarea;
use leptos::prelude::*;

use super::draft_keeper::DraftKeeper;
use super::language::Languages;
use super::saved_lists::{SavedLists, new_id};
use super::typing_pause::TypingPause;
use crate::browser::compose;
use crate::records::lists::{Assignment, Draft, Original, Plan, WordList};
use crate::ui::components::Toast;
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::t;
use crate::words::Language;
use crate::words::list::{self, ListError, Question, Reading};

#[derive(Clone, Copy)]
pub struct EditorState {
    pub draft: RwSignal<Draft>,
    pub typing: TypingPause,
    /// What was understood of the draft, and the doubts that it raised.
    pub reading: Memo<Result<(Reading, Vec<Question>), ListError>>,
    pub language: Memo<Language>,
    pub text_area: NodeRef<Textarea>,
    /// The list that the editor last saved or opened, and the draft as it then was.
    mirrored: RwSignal<Option<(Original, Draft)>>,
    storage: Storage,
    lists: SavedLists,
    toast: Toast,
}

/// Where a draft is to be saved. That is never guessed from its words.
#[derive(Clone, PartialEq, Eq)]
pub enum Destination {
    /// The list being edited, if one is, and otherwise a new one.
    Usual,
    NewList,
    InPlaceOf(String),
}

impl EditorState {
    pub fn new() -> Self {
        let (keeper, draft) = DraftKeeper::new();
        let draft = RwSignal::new(draft);
        let typing = TypingPause::new(draft);
        let source = Memo::new(move |_| (typing.text.get(), draft.read().layout()));
        let read = move |layout| list::read_with_questions(&compose(&source.read().0), layout);
        let (as_typed, languages) =
            (Memo::new(move |_| read(source.read().1.clone())), expect_context::<Languages>());
        let suggested = Memo::new(move |_| {
            languages.suggest(as_typed.read().as_ref().map_or(&[], |it| &it.0.entries))
        });
        let language =
            Memo::new(move |_| draft.read().language().unwrap_or_else(|| suggested.get()));
        let editor = Self {
            draft,
            typing,
            reading: Memo::new(move |_| {
                // Two readings are equal even if their words' capitals differ.
                source.track();
                if language.get().dots_its_i() {
                    read(draft.read_untracked().dotted_layout())
                } else {
                    as_typed.get()
                }
            }),
            language,
            text_area: NodeRef::new(),
            mirrored: RwSignal::new(None),
            storage: use_storage(),
            lists: expect_context(),
            toast: expect_context(),
        };
        Effect::new(move || match editor.unchanged_list() {
            Some(id) if editor.is_only_held(&id) => keeper.forget_if_held(),
            Some(_) => keeper.forget(),
            None => keeper.keep(&draft.read()),
        });
        editor.storage.follow::<Assignment>(move |id| editor.follow_list(id));
        editor
    }

    /// The name typed, or else the list's own title.
    pub fn name(self) -> String {
        let title =
            self.reading.read().as_ref().ok().and_then(|(reading, _)| reading.title.clone());
        let typed = Some(self.draft.read().name.trim().to_owned()).filter(|name| !name.is_empty());
        typed.or(title).unwrap_or_else(|| t!("list-default-name"))
    }

    /// The id and the name of the list being edited.
    pub fn edited_list(self) -> Option<(String, String)> {
        self.named(self.draft.read().original.as_ref()?)
    }

    /// The id and the name of the list just saved, once something else has been typed over it.
    pub fn replaceable_list(self) -> Option<(String, String)> {
        let is_new_work = self.unchanged_list().is_none() && self.draft.read().original.is_none();
        self.named(&self.mirrored.read().as_ref().filter(|_| is_new_work)?.0)
    }

    /// The list in the editor, if it was saved but could not be stored.
    pub fn unstored_list(self) -> Option<Arc<Assignment>> {
        self.lists.get(&self.unchanged_list().filter(|id| self.is_only_held(id))?)
    }

    /// Stores the draft as a list, says so and gives its id, if it has any words.
    pub fn save(self, destination: Destination) -> Option<String> {
        self.typing.catch_up();
        let (before, store) = (self.draft.get(), self.storage.store());
        let entries = self.reading.get().ok().map(|(reading, _)| reading.entries);
        let entries = entries.filter(|entries| !entries.is_empty())?;
        let kept = self.unchanged_list().filter(|id| store.has::<Assignment>(id));
        if let Some(id) = kept.filter(|_| destination == Destination::Usual) {
            self.toast.tell(self.lists.news_of(&id));
            return Some(id);
        }

        let (id, is_overtaken) = match (destination, &before.original) {
            (Destination::InPlaceOf(id), _) => (id, false),
            (Destination::Usual, Some(it)) if it.has_changed(store) => (new_id(), true),
            (Destination::Usual, Some(original)) => (original.id.clone(), false),
            _ => (new_id(), false),
        };
        let earlier = store.get::<Assignment>(&id);
        let mut set = Assignment::new(self.name(), entries, self.language.get());
        if let Some(earlier) = &earlier {
            set.list.terms = earlier.list.terms;
            set.plan = if earlier.plan == Plan::default() { Plan::NEW } else { earlier.plan };
        }
        self.draft.write().original = None;
        self.mirrored.set(Some((Original::of(&id, &set.list), self.draft.get())));
        self.storage.undoably(|| self.storage.save(&id, &set));
        let undo = self.storage.take_undo();
        self.storage.ask_to_persist();

        let news = self.lists.news_of(&id);
        match earlier {
            Some(_) => self.toast.tell_with_undo(news, move || {
                self.mirrored.set(None);
                self.draft.set(before.clone());
                undo();
            }),
            None if is_overtaken => self.toast.tell(t!("list-saved-beside", news = news)),
            None => self.toast.tell(news),
        }
        Some(id)
    }

    /// Puts something else in the editor. Whatever was there can be brought back.
    pub fn replace_draft(self, next: Draft, news: String) {
        let before = (self.draft.get_untracked(), self.mirrored.get_untracked());
        self.draft.set(next);
        self.mirrored.set(None);
        if before.0.text.trim().is_empty() {
            return self.toast.tell(news);
        }
        self.toast.tell_with_undo(news, move || {
            self.draft.set(before.0.clone());
            self.mirrored.set(before.1.clone());
        });
    }

    pub fn edit(self, id: &str, list: &WordList) {
        self.replace_draft(Draft::editing(id, list), t!("list-editing", name = list.name));
        self.mirrored.set(Some((Original::of(id, list), self.draft.get_untracked())));
        if let Some(text_area) = self.text_area.get_untracked() {
            let _ = text_area.focus();
        }
    }

    /// The id of the list that the editor shows, if nothing has been typed since.
    fn unchanged_list(self) -> Option<String> {
        let mirrored = self.mirrored.read();
        let (list, draft) = mirrored.as_ref()?;
        (*draft == *self.draft.read()).then(|| list.id.clone())
    }

    fn is_only_held(self, id: &str) -> bool {
        self.storage.troubles() > 0 && self.storage.is_held::<Assignment>(id)
    }

    fn named(self, list: &Original) -> Option<(String, String)> {
        Some((list.id.clone(), self.lists.get(&list.id)?.list.name.clone()))
    }

    /// Shows another tab's changes to the list that is here, unless that would lose typing.
    fn follow_list(self, id: &str) {
        let store = self.storage.store();
        let has_changed = self.unchanged_list().is_some_and(|own| own == id)
            && self.mirrored.read().as_ref().is_some_and(|(list, _)| list.has_changed(store));
        if let Some(Assignment { list, .. }) = has_changed.then(|| store.get(id)).flatten() {
            let mut draft = Draft::editing(id, &list);
            draft.original = draft.original.filter(|_| self.draft.read().original.is_some());
            self.mirrored.set(Some((Original::of(id, &list), draft.clone())));
            self.draft.set(draft);
        }
    }
}
