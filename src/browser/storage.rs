//! `localStorage`, or memory where the browser forbids it.

use std::cell::RefCell;

use recess::records::{Backend, Store, StoreError};
use web_sys::Storage;

use super::window;

thread_local! {
    static STORE: Store<'static> = Store(match window().local_storage() {
        Ok(Some(storage)) if storage.length().is_ok() => Box::leak(Box::new(Local(storage))),
        _ => Box::leak(Box::<Memory>::default()),
    });
}

pub fn store() -> Store<'static> {
    STORE.with(|store| *store)
}

struct Local(Storage);

impl Backend for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.0.set_item(key, value).map_err(|_| StoreError::Full)
    }

    fn remove(&self, key: &str) {
        let _ = self.0.remove_item(key);
    }
}

#[derive(Default)]
struct Memory(RefCell<Vec<(String, String)>>);

impl Backend for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.remove(key);
        self.0.borrow_mut().push((key.into(), value.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|entry| entry.0 != key);
    }
}
