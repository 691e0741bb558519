//! Fragment routing. It needs no server, so the site works under any path on any host.

use gloo_events::EventListener;
use wasm_bindgen::JsValue;

use super::window;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Puts a fragment in the bar and the history, without the event that [`on_change`] hears.
pub fn push(fragment: &str) {
    if let Ok(history) = window().history() {
        // Only a browser's rate limit refuses this, and the app goes on just as well.
        let _ = history.push_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// The same, in place of the entry that is showing.
pub fn replace(fragment: &str) {
    let _ = window()
        .history()
        .and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

/// Leaves some text with this entry of the history, to be found on coming back to it.
pub fn leave_note(text: &str) {
    let _ = window().history().and_then(|history| history.replace_state(&text.into(), ""));
}

pub fn note() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

pub fn on_change(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| changed())
}

/// The page's own address, without its fragment.
pub fn page() -> String {
    let whole = window().location().href().unwrap_or_default();
    whole.split(['?', '#']).next().unwrap_or_default().into()
}

/// Whether the page is a file on this device, whose address means nothing on another.
pub fn is_file() -> bool {
    !page().starts_with("http")
}
