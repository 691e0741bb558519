//! `localStorage`, with memory for whatever it refuses.

use std::cell::{Cell, RefCell};

use recess::records::{Backend, Store, StoreError};

use web_sys::Storage;

use super::{has, ignore_refusal, window};

thread_local! {
    static SHELF: &'static Shelf = Box::leak(Box::new(Shelf {
        local: window().local_storage().ok().flatten().filter(|local| local.length().is_ok()),
        held: RefCell::default(),
        on_full: Cell::new(|| ()),
    }));
}

pub fn store() -> Store<'static> {
    SHELF.with(|shelf| Store(*shelf))
}

pub fn is_blocked() -> bool {
    SHELF.with(|shelf| shelf.local.is_none())
}

/// Calls back whenever a value finds no room.
pub fn on_full(report: fn()) {
    SHELF.with(|shelf| shelf.on_full.set(report));
}

/// Asks the browser not to clear the site's storage when it has gone unused for a while.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if has(&navigator, "storage")
        && has(&navigator.storage(), "persist")
        && let Ok(asking) = navigator.storage().persist()
    {
        ignore_refusal(asking);
    }
}

struct Shelf {
    local: Option<Storage>,
    held: RefCell<Vec<(String, String)>>,
    on_full: Cell<fn()>,
}

impl Shelf {
    fn release(&self, key: &str) {
        self.held.borrow_mut().retain(|entry| entry.0 != key);
    }

    fn remember(&self, key: &str, value: &str) {
        self.release(key);
        self.held.borrow_mut().push((key.into(), value.into()));
    }
}

impl Backend for Shelf {
    fn get(&self, key: &str) -> Option<String> {
        let held =
            self.held.borrow().iter().find(|entry| entry.0 == key).map(|held| held.1.clone());
        held.or_else(|| self.local.as_ref()?.get_item(key).ok()?)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let Some(local) = &self.local else {
            self.remember(key, value);
            return Ok(());
        };
        local.set_item(key, value).map_err(|_| StoreError::Full)?;
        self.release(key);
        Ok(())
    }

    fn hold(&self, key: &str, value: &str) {
        self.remember(key, value);
        self.on_full.get()();
    }

    fn remove(&self, key: &str) {
        self.release(key);
        if let Some(local) = &self.local {
            let _ = local.remove_item(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        // One string crosses into WebAssembly far faster than thousands do.
        let joined = self.local.as_ref().map(|local| js_sys::Object::keys(local).join("\n").into());
        let (joined, held): (String, _) = (joined.unwrap_or_default(), self.held.borrow());
        let is_held = |key: &str| held.iter().any(|entry| entry.0 == key);
        let keys =
            joined.lines().filter(|key| !is_held(key)).chain(held.iter().map(|held| &*held.0));
        keys.filter(|key| key.starts_with(prefix)).map(String::from).collect()
    }
}
