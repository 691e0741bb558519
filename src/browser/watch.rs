//! Changes around the page: its media, its sizes, and the player's attention.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{Element, ResizeObserver};

use super::{document, window};

pub fn on_media_change(query: &str, changed: impl Fn() + 'static) -> Option<EventListener> {
    let list = window().match_media(query).ok()??;
    Some(EventListener::new(&list, "change", move |_| changed()))
}

/// Calls back when the tab is hidden or the window loses focus.
pub fn on_look_away(looked_away: impl Fn() + Copy + 'static) -> Vec<EventListener> {
    let on_visibility = move |_: &_| {
        if document().hidden() || document().visibility_state() == web_sys::VisibilityState::Hidden
        {
            looked_away();
        }
    };
    vec![
        EventListener::new(&window(), "blur", move |_| looked_away()),
        EventListener::new(&document(), "visibilitychange", on_visibility),
    ]
}

/// Calls back when the page is about to be closed, reloaded or frozen.
pub fn on_leave(leaving: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "pagehide", move |_| leaving())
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
