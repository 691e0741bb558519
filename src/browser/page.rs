//! The document as a whole: focus, attention, media queries and sizes.

use gloo_events::EventListener;
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlDialogElement, HtmlElement, ResizeObserver};

use super::{document, ignore_refusal, window};

/// Sets an attribute of `<html>`, for the style sheets to follow.
pub fn mark(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(attribute, value);
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Focuses what the first selector that finds anything finds.
pub fn focus_first(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| find(selector)) {
        let _ = element.focus();
    }
}

pub fn open_dialog(selector: &str) {
    if let Some(dialog) = find(selector) {
        let _ = dialog.unchecked_into::<HtmlDialogElement>().show_modal();
    }
}

pub fn close_dialog() {
    close("dialog[open]");
}

pub fn close(selector: &str) {
    if let Some(dialog) = find(selector) {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}

pub fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

pub fn on_media_change(query: &str, changed: impl Fn() + 'static) -> Option<EventListener> {
    let list = window().match_media(query).ok()??;
    Some(EventListener::new(&list, "change", move |_| changed()))
}

/// Calls back when the tab is hidden or the window loses focus.
pub fn on_look_away(looked_away: impl Fn() + Copy + 'static) -> [EventListener; 2] {
    let on_visibility = move |_: &_| {
        if document().hidden() || document().visibility_state() == web_sys::VisibilityState::Hidden
        {
            looked_away();
        }
    };
    [
        EventListener::new(&window(), "blur", move |_| looked_away()),
        EventListener::new(&document(), "visibilitychange", on_visibility),
    ]
}

/// Calls back whenever an element's size changes, and once at first.
pub struct SizeWatcher {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatcher {
    pub fn new(element: &Element, resized: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn()>::new(resized);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Calls back when the page is about to be closed, reloaded or frozen.
pub fn on_leave(leaving: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "pagehide", move |_| leaving())
}

/// Fills the screen with the page, or stops. Where that is refused the page is just as usable.
pub fn set_full_screen(is_full: bool) {
    let (document, Some(root)) = (document(), document().document_element()) else { return };
    // Called by name, since web-sys drops the promise and so leaves a refusal uncaught.
    let (owner, name): (&JsValue, _) = match (is_full, is_full_screen()) {
        (true, false) => (&root, "requestFullscreen"),
        (false, true) => (&document, "exitFullscreen"),
        _ => return,
    };
    let method =
        js_sys::Reflect::get(owner, &name.into()).and_then(JsCast::dyn_into::<js_sys::Function>);
    if let Ok(asking) = method.and_then(|method| method.call0(owner)) {
        ignore_refusal(js_sys::Promise::resolve(&asking));
    }
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}
