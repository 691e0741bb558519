//! Stored values by name, whatever their kind.

use crate::records::{AskedToPersist, Store, StoreError, Stored, split_version};

/// The one stored name that is about this browser, and so is never imported into another.
pub const ASKED_TO_PERSIST: &str = AskedToPersist::KEY;

const VERSION: u32 = 1;

impl Store<'_> {
    /// Reads a value. A newer one is left alone; a damaged one is set aside, so saving goes on.
    pub fn read<T>(self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        self.read_named(name, VERSION, |stored| match split_version(stored)? {
            (VERSION, text) => parse(text),
            _ => None,
        })
    }

    /// Saves a value, dropping the oldest replays if that makes room.
    ///
    /// # Errors
    /// If there is no room, in which case the value holds for this visit only; or if a newer
    /// version has written there.
    pub fn write(self, name: &str, payload: &str) -> Result<(), StoreError> {
        self.write_named(name, VERSION, payload)
    }

    /// Forgets a value, unless a newer version wrote it.
    pub fn remove(self, name: &str) {
        self.remove_named(name, VERSION);
    }
}
