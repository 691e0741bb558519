//! Every result, read in one go.

use std::cell::RefCell;

use super::storage::Storage;
use crate::browser::database::{self, Unavailable};
use crate::records::archive::{LastVolume, VOLUME};
use crate::records::{Backend, Finished, History, Store, StoreError};

thread_local! {
    /// The archive's results, as they were when it was last read.
    static OLDER: RefCell<Option<(LastVolume, History)>> = const { RefCell::new(None) };
}

impl Storage {
    /// It lacks any that are in the archive, unless this is within a `<WholeHistory>`.
    pub fn history(self) -> History {
        let loose = History::load(Store(&InBulk(self)));
        OLDER.with_borrow(|older| match (self.last_volume(), older) {
            (Some(_), Some((_, older))) => loose.with_older(older),
            _ => loose,
        })
    }

    /// The same goes for one result.
    pub fn result(self, id: &str) -> Option<Finished> {
        let among = |older: &History| older.0.iter().find(|it| it.id == id).cloned();
        Finished::load(self.store(), id).or_else(|| {
            self.last_volume()?;
            OLDER.with_borrow(|older| among(&older.as_ref()?.1))
        })
    }

    pub fn has_whole_history(self) -> bool {
        self.last_volume().is_none_or(|last| {
            OLDER.with_borrow(|it| it.as_ref().is_some_and(|(read, _)| *read == last))
        })
    }

    pub async fn read_archive(self) -> Result<(), Unavailable> {
        if let Some(last) = self.last_volume().filter(|_| !self.has_whole_history()) {
            let older = History::of_volumes(&database::read(VOLUME).await?);
            OLDER.set(Some((last, older)));
        }
        Ok(())
    }

    /// Only the first profile has an archive.
    pub(super) fn last_volume(self) -> Option<LastVolume> {
        self.store().get("")
    }
}

/// The storage with its quick way to read thousands of values, which no first move needs.
struct InBulk(Storage);

impl Backend for InBulk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.0.set(key, value)
    }

    fn hold(&self, key: &str, value: &str) {
        self.0.hold(key, value);
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.keys(prefix)
    }

    fn get_all(&self, keys: &[String]) -> Option<Vec<String>> {
        self.0.values_of(keys)
    }
}
