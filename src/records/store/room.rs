//! Makes room for writes, and takes them back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::kinds::DROPPABLE;
use super::{Store, StoreError, key};

/// The keys and earlier values of what has been changed, the first change first.
pub type Undo = Vec<(String, Option<String>)>;

/// An id, and its kind's place among those that may be dropped.
type Droppable = Reverse<(String, usize)>;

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
            let next = next.and_then(|Reverse((id, place))| Some((id, DROPPABLE[place]?)));
            let Some((id, (kind, version))) = next else {
                store.undo(&self.undo);
                return Err(StoreError::Full);
            };
            let oldest = [kind, &id].concat();
            self.undo.push((key(&oldest), store.raw(&oldest)));
            store.remove_named(&oldest, version);
        }
        self.undo.push((key(name), earlier));
        Ok(())
    }
}

fn droppable(store: Store) -> BinaryHeap<Droppable> {
    let mut droppable = BinaryHeap::new();
    for (place, kind) in DROPPABLE.into_iter().enumerate() {
        for id in kind.map(|(kind, _)| store.ids_after(kind)).unwrap_or_default() {
            droppable.push(Reverse((id, place)));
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
