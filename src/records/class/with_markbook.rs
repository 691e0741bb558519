//! The markbook's results and all else as one backend, for the export and the import.

use super::Filed;
use crate::records::{Backend, MemoryStorage, StoreError, Stored, id_in_key};

pub struct WithMarkbook<'a> {
    pub marks: MemoryStorage,
    pub rest: &'a dyn Backend,
}

impl WithMarkbook<'_> {
    fn holder_of(&self, key: &str) -> &dyn Backend {
        if id_in_key(Filed::KEY, key).is_some() { &self.marks } else { self.rest }
    }
}

impl Backend for WithMarkbook<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.holder_of(key).get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.holder_of(key).set(key, value)
    }

    fn hold(&self, key: &str, value: &str) {
        self.holder_of(key).hold(key, value);
    }

    fn remove(&self, key: &str) {
        self.holder_of(key).remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        [self.marks.keys(prefix), self.rest.keys(prefix)].concat()
    }
}
