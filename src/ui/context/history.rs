//! Every result, read in one go.

use super::storage::Storage;
use crate::records::{Backend, History, Store, StoreError};

impl Storage {
    pub fn history(self) -> History {
        History::load(Store(&InBulk(self)))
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
