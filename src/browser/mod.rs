//! Thin adapters over the browser. Whatever listens or ticks stops when it is dropped.

pub mod calendar;
pub mod camera;
pub mod clock;
pub mod codes;
mod composition;
pub mod database;
pub mod fetch;
pub mod files;
pub mod gamepad;
pub mod intl;
pub mod keyboard;
pub mod lms;
pub mod location;
pub mod page;
pub mod presses;
pub mod share;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod swipe;
pub mod vibration;
pub mod watch;

use js_sys::Intl::{SegmentData, Segmenter};
use js_sys::{Array, Object};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Window};

pub fn window() -> Window {
    web_sys::window().expect("the app runs in a window")
}

pub fn document() -> Document {
    window().document().expect("the window has a document")
}

/// Whether this browser offers something here. Much is missing over plain HTTP.
fn has(owner: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(owner, &name.into()).is_ok_and(|member| member.is_truthy())
}

/// Awaits a promise only so that its failure is not reported as an uncaught error.
fn ignore_refusal(asking: js_sys::Promise) {
    wasm_bindgen_futures::spawn_local(async {
        drop(wasm_bindgen_futures::JsFuture::from(asking).await);
    });
}

/// Joins letters to their loose accents (Unicode's NFC).
pub fn compose(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// Cuts text into what a reader takes for its characters.
pub fn graphemes(text: &str) -> Vec<String> {
    thread_local! {
        static SEGMENTER: Segmenter = Segmenter::new(&Array::new(), &Object::new());
    }
    let segments = SEGMENTER.with(|segmenter| segmenter.segment(text));
    let segment = |each: JsValue| each.unchecked_into::<SegmentData>().segment().into();
    Array::from(&segments).into_iter().map(segment).collect()
}

/// A seed that nobody chose.
pub fn fresh_seed() -> u32 {
    // Every browser with WebAssembly has `crypto`, but a dull seed still beats a panic.
    getrandom::u32().unwrap_or_else(|_| clock::now())
}
