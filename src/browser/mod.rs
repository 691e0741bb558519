//! Thin adapters over the browser. Whatever listens or ticks stops when it is dropped.

pub mod clock;
pub mod fetch;
pub mod keyboard;
pub mod location;
pub mod page;
pub mod sound;
pub mod storage;
pub mod swipe;

use web_sys::{Document, Window};

pub fn window() -> Window {
    web_sys::window().expect("the app runs in a window")
}

pub fn document() -> Document {
    window().document().expect("the window has a document")
}

/// Joins letters to their loose accents (Unicode's NFC).
pub fn compose(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// A seed that nobody chose.
pub fn fresh_seed() -> u32 {
    // Every browser with WebAssembly has `crypto`, but a dull seed still beats a panic.
    getrandom::u32().unwrap_or_else(|_| clock::now())
}
