//! A backend in memory, for values that were read from the markbook's database, and for tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::{Backend, StoreError};

#[derive(Default)]
pub struct MemoryStorage {
    values: RefCell<BTreeMap<String, String>>,
    /// How many values fit, if not any number.
    pub room: Cell<Option<usize>>,
}

impl MemoryStorage {
    pub fn holding(values: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { values: RefCell::new(values.into_iter().collect()), room: Cell::new(None) }
    }

    pub fn into_values(self) -> BTreeMap<String, String> {
        self.values.into_inner()
    }
}

impl Backend for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let mut values = self.values.borrow_mut();
        if !values.contains_key(key) && self.room.get().is_some_and(|room| values.len() >= room) {
            return Err(StoreError::Full);
        }
        values.insert(key.into(), value.into());
        Ok(())
    }

    fn hold(&self, _key: &str, _value: &str) {}

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.values.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}
