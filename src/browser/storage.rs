//! `localStorage`, with memory for whatever it refuses.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Function, JsString, Object, Reflect};
use recess::records::{Backend, Store, StoreError};
use wasm_bindgen::{JsCast, JsValue};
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
        let joined = self.local.as_ref().map(|local| Object::keys(local).join("\n").into());
        let (joined, held): (String, _) = (joined.unwrap_or_default(), self.held.borrow());
        let is_held = |key: &str| held.iter().any(|entry| entry.0 == key);
        let held_keys = held.iter().map(|held| &*held.0).filter(|key| key.starts_with(prefix));
        let stored_keys = joined.lines().filter(|key| key.starts_with(prefix) && !is_held(key));
        stored_keys.chain(held_keys).map(String::from).collect()
    }

    fn get_all(&self, keys: &[String]) -> Option<Vec<String>> {
        let local = self.local.as_ref().filter(|_| self.held.borrow().is_empty())?;
        let get: Function = Reflect::get(local, &"getItem".into()).ok()?.dyn_into().ok()?;
        // `Array.from(keys, getItem, localStorage)`, so that again only one string crosses each way.
        let from: Function =
            Reflect::get(&Array::new().constructor(), &"from".into()).ok()?.dyn_into().ok()?;
        let names = JsString::from(keys.join("\n")).split("\n");
        let values: Array =
            from.call3(&JsValue::UNDEFINED, &names, &get, local).ok()?.unchecked_into();
        let values: Vec<String> =
            String::from(values.join("\n")).split('\n').map(String::from).collect();
        // A value with a line break of its own would put the rest out of step.
        (values.len() == keys.len()).then_some(values)
    }
}
