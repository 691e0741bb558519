//! The browser's storage, with memory for whatever it refuses.

use js_sys::{Array, Map};
use leptos::prelude::*;

use crate::browser::{calendar, storage};
use crate::records::{AskedToPersist, Backend, Store, StoreError, Stored};

/// Some browsers put the question of lasting storage to the user, who should not be nagged.
const DAYS_BETWEEN_ASKING: u32 = 7;

#[derive(Clone, Copy)]
pub struct Storage {
    local: StoredValue<Option<web_sys::Storage>, LocalStorage>,
    held: StoredValue<Map, LocalStorage>,
    is_full: RwSignal<bool>,
}

pub fn use_storage() -> Storage {
    expect_context()
}

impl Storage {
    pub fn new() -> Self {
        Self {
            local: StoredValue::new_local(storage::local()),
            held: StoredValue::new_local(Map::new()),
            is_full: RwSignal::new(false),
        }
    }

    pub fn store(&self) -> Store<'_> {
        Store(self)
    }

    /// Stores a value or, if there is no room, holds it and has the banner say so.
    pub fn save<T: Stored>(self, id: &str, value: &T) {
        let _ = self.store().put(id, value);
    }

    pub fn erase(self) {
        self.store().erase();
        self.is_full.set(false);
    }

    pub fn is_blocked(self) -> bool {
        self.local.read_value().is_none()
    }

    pub fn is_full(self) -> bool {
        self.is_full.get()
    }

    /// Asks the browser to keep our storage, now that there is something in it worth keeping.
    pub fn ask_to_persist(self) {
        let (today, asked) = (calendar::now().day, self.store().get(""));
        if asked.is_none_or(|AskedToPersist(day)| day.plus(DAYS_BETWEEN_ASKING) <= today) {
            storage::ask_to_persist();
            self.save("", &AskedToPersist(today));
        }
    }
}

impl Backend for Storage {
    fn get(&self, key: &str) -> Option<String> {
        let held = self.held.read_value().get(&key.into()).as_string();
        held.or_else(|| self.local.read_value().as_ref()?.get_item(key).ok()?)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        if let Some(local) = &*self.local.read_value() {
            local.set_item(key, value).map_err(|_| StoreError::Full)?;
            self.held.read_value().delete(&key.into());
        } else {
            self.held.read_value().set(&key.into(), &value.into());
        }
        Ok(())
    }

    fn hold(&self, key: &str, value: &str) {
        self.held.read_value().set(&key.into(), &value.into());
        self.is_full.set(true);
    }

    fn remove(&self, key: &str) {
        self.held.read_value().delete(&key.into());
        if let Some(local) = &*self.local.read_value() {
            let _ = local.remove_item(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let stored = self.local.read_value().as_ref().map(storage::key_lines).unwrap_or_default();
        let held = self.held.read_value();
        let held_keys = String::from(Array::from(&held.keys()).join("\n"));
        let keys = stored.lines().filter(|&key| held_keys.is_empty() || !held.has(&key.into()));
        let keys = keys.chain(held_keys.lines());
        keys.filter(|key| key.starts_with(prefix)).map(String::from).collect()
    }

    fn get_all(&self, keys: &[String]) -> Option<Vec<String>> {
        let local = self.local.get_value().filter(|_| self.held.read_value().size() == 0)?;
        storage::get_all(&local, keys)
    }
}
