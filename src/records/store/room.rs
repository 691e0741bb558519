//! Makes room for writes, and takes them back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::kinds::DROPPABLE;
use super::profile::owner_and_name;
use super::{Store, StoreError, key};

/// The keys and earlier values of what has been changed, the first change first.
pub type Undo = Vec<(String, Option<String>)>;

/// An id, the whole name, and its kind's version.
type Droppable = Reverse<(String, String, u32)>;

/// Writes that may drop old values to fit, and that stand or fall together.
pub struct Room<'a> {
    store: Store<'a>,
    /// The oldest on top. It is listed once, when a write first finds no room.
    droppable: Option<BinaryHeap<Droppable>>,
    undo: Undo,
}

impl<'a> Room<'a> {
    pub fn new(store: Store<'a>) -> Self {
        Self { store, droppable: None, undo: Undo::new() }
    }

    /// Stores a value with its version. If there is no room for it, all that was done through this
    /// is taken back.
    pub fn write(&mut self, name: &str, stored: &str) -> Result<(), StoreError> {
        let (store, earlier) = (self.store, self.store.raw(name));
        while store.set_raw(name, stored).is_err() {
            let next = self.droppable.get_or_insert_with(|| droppable(store)).pop();
            let Some(Reverse((_, oldest, version))) = next else {
                store.undo(&self.undo);
                return Err(StoreError::Full);
            };
            self.undo.push((key(&oldest), store.raw(&oldest)));
            store.remove_named(&oldest, version);
        }
        self.undo.push((key(name), earlier));
        Ok(())
    }

    /// The same, but a failure takes back only itself.
    pub fn write_alone(&mut self, name: &str, stored: &str) -> bool {
        self.undo.clear();
        self.write(name, stored).is_ok()
    }
}

/// The player's own, and any pupil's.
fn droppable(store: Store) -> BinaryHeap<Droppable> {
    let mut droppable = BinaryHeap::new();
    for name in store.ids_after("") {
        for (kind, version) in DROPPABLE.into_iter().flatten() {
            if let Some(id) = owner_and_name(&name).1.strip_prefix(kind) {
                droppable.push(Reverse((id.into(), name.clone(), version)));
            }
        }
    }
    droppable
}

impl Store<'_> {
    /// Puts back what was there before some changes. What no longer fits is held for this visit.
    pub(crate) fn undo(self, undo: &Undo) {
        for (key, earlier) in undo.iter().rev() {
            match earlier {
                Some(stored) if self.0.set(key, stored).is_ok() => {}
                Some(stored) => self.0.hold(key, stored),
                None => self.0.remove(key),
            }
        }
    }
}
