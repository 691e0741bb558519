//! The level being made, with its undo. It is stored at every change.

use leptos::prelude::*;

use crate::games::snake::sketch::{Flaw, Sketch};
use crate::games::snake::twists::TwistedDeal;
use crate::records::levels::LevelDraft;
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::t;

const MOST_UNDOS: usize = 200;

#[derive(Clone, Copy)]
pub struct Draft {
    pub text: RwSignal<String>,
    pub sketch: Memo<Sketch>,
    pub checked: Memo<Result<TwistedDeal, Flaw>>,
    /// The texts that Undo goes back to, and those that Redo goes on to.
    pub past: RwSignal<Vec<String>>,
    pub future: RwSignal<Vec<String>>,
    /// A spell of typing is undone as one.
    is_typing: StoredValue<bool>,
    storage: Storage,
}

impl Draft {
    pub fn new() -> Self {
        let storage = use_storage();
        let stored = move || storage.store().get("").map(|LevelDraft(text)| text);
        let text = RwSignal::new(stored().unwrap_or_else(|| Self::blank().to_string()));
        let sketch = Memo::new(move |_| Sketch::read(&text.read()));
        let draft = Self {
            text,
            sketch,
            checked: Memo::new(move |_| sketch.read().check()),
            past: RwSignal::default(),
            future: RwSignal::default(),
            is_typing: StoredValue::new(false),
            storage,
        };
        storage.follow::<LevelDraft>(move |_| {
            if let Some(theirs) = stored().filter(|theirs| *theirs != *text.read_untracked()) {
                draft.remember();
                text.set(theirs);
            }
        });
        draft
    }

    pub fn blank() -> Sketch {
        Sketch::blank(t!("maker-first-name"))
    }

    pub fn change(self, change: impl FnOnce(&mut Sketch)) {
        let mut sketch = self.sketch.get_untracked();
        change(&mut sketch);
        if sketch != *self.sketch.read_untracked() {
            self.replace(sketch.to_string());
        }
    }

    pub fn replace(self, text: String) {
        self.remember();
        self.set(text);
    }

    pub fn type_over(self, text: String) {
        // Pasting over everything is a step of its own.
        let is_small = text.len().abs_diff(self.text.read_untracked().len()) <= 1;
        if !(self.is_typing.get_value() && is_small) {
            self.remember();
        }
        self.is_typing.set_value(true);
        self.set(text);
    }

    pub fn undo(self) {
        self.travel(self.past, self.future);
    }

    pub fn redo(self) {
        self.travel(self.future, self.past);
    }

    /// Stores it even if it is still the blank one.
    pub fn save(self) {
        let text = self.text.get_untracked();
        if text.len() <= Sketch::LONGEST_TEXT {
            self.storage.save("", &LevelDraft(text));
        }
    }

    fn travel(self, from: RwSignal<Vec<String>>, to: RwSignal<Vec<String>>) {
        let Some(text) = from.write().pop() else { return };
        to.write().push(self.text.get_untracked());
        self.is_typing.set_value(false);
        self.set(text);
    }

    fn remember(self) {
        self.is_typing.set_value(false);
        self.future.write().clear();
        let mut past = self.past.write();
        past.push(self.text.get_untracked());
        if past.len() > MOST_UNDOS {
            past.remove(0);
        }
    }

    fn set(self, text: String) {
        self.text.set(text);
        self.save();
    }
}
