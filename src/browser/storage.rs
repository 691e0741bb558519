//! `localStorage`, which a browser may block or fill.

use gloo_events::EventListener;
use js_sys::{Array, Function, JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Storage, StorageEvent};

use super::{has, ignore_refusal, window};

/// The storage, unless the browser blocks it.
pub fn local() -> Option<Storage> {
    window().local_storage().ok().flatten().filter(|local| local.length().is_ok())
}

/// The same for this tab alone, which keeps it through a reload.
pub fn for_this_tab() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

/// Calls back with the key of each value that another tab changes.
pub fn on_change_elsewhere(changed: impl Fn(&str) + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        if let Some(key) = event.unchecked_ref::<StorageEvent>().key() {
            changed(&key);
        }
    })
}

/// Every key, one to a line: one string crosses into WebAssembly far faster than thousands do.
pub fn key_lines(local: &Storage) -> String {
    Object::keys(local).join("\n").into()
}

/// The values under these keys, unless one of them has a line break.
pub fn get_all(local: &Storage, keys: &[String]) -> Option<Vec<String>> {
    let get: Function = Reflect::get(local, &"getItem".into()).ok()?.dyn_into().ok()?;
    // `Array.from(keys, getItem, localStorage)`, so that again only one string crosses each way.
    let from: Function =
        Reflect::get(&Array::new().constructor(), &"from".into()).ok()?.dyn_into().ok()?;
    let names = JsString::from(keys.join("\n")).split("\n");
    let values: Array = from.call3(&JsValue::UNDEFINED, &names, &get, local).ok()?.unchecked_into();
    let values: Vec<String> =
        String::from(values.join("\n")).split('\n').map(String::from).collect();
    (values.len() == keys.len()).then_some(values)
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
