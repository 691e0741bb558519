//! The level being made, with its undo. It is stored at every change.

use std::cell::Cell;

use leptos::prelude::*;

use crate::games::snake::sketch::{Flaw, Sketch};
use crate::games::snake::twists::TwistedDeal;
use crate::records::level_drafts::{LevelDraft, Source};
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::t;

const MOST_UNDOS: usize = 200;

/// A draft as it once stood.
pub struct Version {
    draft: LevelDraft,
    /// Whether it is another level than the one next to it, and not just a change away.
    is_another: bool,
}

/// The undo of an editor that has been left, as it is to play the level.
struct Left {
    pupil: String,
    draft: LevelDraft,
    past: Vec<Version>,
    future: Vec<Version>,
}

thread_local!(static LEFT: Cell<Option<Left>> = const { Cell::new(None) });

#[derive(Clone, Copy)]
pub struct Draft {
    pub text: RwSignal<String>,
    pub sketch: Memo<Sketch>,
    pub checked: Memo<Result<TwistedDeal, Flaw>>,
    /// What Undo goes back to, and what Redo goes on to.
    pub past: RwSignal<Vec<Version>>,
    pub future: RwSignal<Vec<Version>>,
    /// How many times another level has been begun.
    pub beginnings: RwSignal<usize>,
    source: StoredValue<Source>,
    /// A spell of typing is undone as one.
    is_typing: StoredValue<bool>,
    storage: Storage,
}

impl Draft {
    pub fn new() -> Self {
        let storage = use_storage();
        let stored = move || storage.store().get::<LevelDraft>("");
        let first = stored().unwrap_or_else(|| LevelDraft::copy_of(Self::blank().to_string()));
        let pupil = storage.profile().0;
        let left = LEFT.take().filter(|left| left.pupil == pupil && left.draft == first);
        let (past, future) = left.map(|left| (left.past, left.future)).unwrap_or_default();
        let text = RwSignal::new(first.text);
        let sketch = Memo::new(move |_| Sketch::read(&text.read()));
        let draft = Self {
            text,
            sketch,
            checked: Memo::new(move |_| sketch.read().check()),
            past: RwSignal::new(past),
            future: RwSignal::new(future),
            beginnings: RwSignal::new(0),
            source: StoredValue::new(first.source),
            is_typing: StoredValue::new(false),
            storage,
        };
        storage.follow::<LevelDraft>(move |_| {
            let Some(theirs) = stored() else { return };
            if theirs.text != *text.read_untracked() {
                draft.remember(theirs.source != *draft.source.read_value());
                text.set(theirs.text);
            }
            draft.source.set_value(theirs.source);
        });
        on_cleanup(move || {
            let [past, future] =
                [draft.past, draft.future].map(|it| std::mem::take(&mut *it.write_untracked()));
            LEFT.set(Some(Left { pupil, draft: draft.now(), past, future }));
        });
        draft
    }

    pub fn blank() -> Sketch {
        Sketch::blank(t!("maker-first-name"))
    }

    pub fn now(self) -> LevelDraft {
        LevelDraft { text: self.text.get_untracked(), source: self.source.get_value() }
    }

    pub fn change(self, change: impl FnOnce(&mut Sketch)) {
        let mut sketch = self.sketch.get_untracked();
        change(&mut sketch);
        if sketch != *self.sketch.read_untracked() {
            self.remember(false);
            self.set(sketch.to_string());
        }
    }

    /// Begins another level, and says whether this one had to be put aside.
    pub fn replace(self, next: LevelDraft) -> bool {
        self.remember(true);
        *self.beginnings.write() += 1;
        self.take_up(next)
    }

    pub fn type_over(self, text: String) {
        // Pasting over everything is a step of its own.
        let is_small = text.len().abs_diff(self.text.read_untracked().len()) <= 1;
        if !(self.is_typing.get_value() && is_small) {
            self.remember(false);
        }
        self.is_typing.set_value(true);
        self.set(text);
    }

    /// From now on it is a change to the kept level with this id.
    pub fn follow_kept(self, id: String) {
        self.source.set_value(Source::Kept(id));
        self.save();
    }

    pub fn undo(self) {
        self.travel(self.past, self.future);
    }

    pub fn redo(self) {
        self.travel(self.future, self.past);
    }

    /// Stores it even if it is still the blank one.
    pub fn save(self) {
        if self.text.read_untracked().len() <= Sketch::LONGEST_TEXT {
            self.storage.save("", &self.now());
        }
    }

    fn travel(self, from: RwSignal<Vec<Version>>, to: RwSignal<Vec<Version>>) {
        let Some(Version { draft, is_another }) = from.write().pop() else { return };
        to.write().push(Version { draft: self.now(), is_another });
        self.is_typing.set_value(false);
        if is_another {
            self.take_up(draft);
        } else {
            self.set(draft.text);
        }
    }

    fn remember(self, is_another: bool) {
        self.is_typing.set_value(false);
        self.future.write().clear();
        let mut past = self.past.write();
        past.push(Version { draft: self.now(), is_another });
        if past.len() > MOST_UNDOS {
            past.remove(0);
        }
    }

    fn take_up(self, mut next: LevelDraft) -> bool {
        let is_put_aside = self.now().make_way_for(&mut next, self.storage.store());
        self.source.set_value(next.source);
        self.set(next.text);
        is_put_aside
    }

    fn set(self, text: String) {
        self.text.set(text);
        self.save();
    }
}
