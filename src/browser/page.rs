//! The document as a whole: marks, media queries and the full screen.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlInputElement, KeyboardEvent};

use super::{document, ignore_refusal, window};
use crate::words::Language;

/// Sets an attribute of `<html>`, for the style sheets to follow.
pub fn mark(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(attribute, value);
    }
}

pub fn is_marked(attribute: &str) -> bool {
    document().document_element().is_some_and(|root| root.has_attribute(attribute))
}

/// Like [`mark`], for `<body>`.
pub fn mark_body(attribute: &str, value: &str) {
    if let Some(body) = document().body() {
        let _ = body.set_attribute(attribute, value);
    }
}

/// Marks the page once Tab is used, so that the focus is shown even where it usually need not be.
pub fn mark_tabbing() -> EventListener {
    EventListener::new(&window(), "keydown", |event| {
        if event.dyn_ref().is_some_and(|press: &KeyboardEvent| press.key() == "Tab") {
            mark("data-tabbing", "");
        }
    })
}

/// Takes the focus from the field that has it, which then reports what was typed there.
pub fn leave_field() {
    if let Some(field) =
        document().active_element().as_ref().and_then(JsCast::dyn_ref::<HtmlInputElement>)
    {
        let _ = field.blur();
    }
}

/// Whether this copy has a language's files. `recess.html` names those that it was built for.
pub fn includes(language: Language) -> bool {
    let built_for =
        document().document_element().and_then(|root| root.get_attribute("data-languages"));
    built_for.is_none_or(|tags| tags.split(' ').any(|tag| tag == language.tag()))
}

/// In a SCORM package, the link of its list on the site where it was made.
pub fn packaged_link() -> Option<String> {
    document().document_element()?.get_attribute("data-package")
}

/// The first of the browser's languages that is on offer, or else English.
pub fn preferred(is_offered: fn(Language) -> bool) -> Language {
    let tags = window().navigator().languages();
    let mut wanted = tags.iter().filter_map(|tag| Language::parse(&tag.as_string()?));
    wanted.find(|&it| is_offered(it) && includes(it)).unwrap_or(Language::ENGLISH)
}

pub fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

/// Whether the device is used by touch rather than with a mouse.
pub fn is_touch_screen() -> bool {
    matches_media("(pointer: coarse)")
}

/// The window's width and height, which a pinch does not change.
pub fn size() -> [f64; 2] {
    let root = document().document_element();
    root.map_or([0; 2], |root| [root.client_width(), root.client_height()]).map(f64::from)
}

/// Whether any of an element is within the window.
pub fn is_in_view(element: &Element) -> bool {
    let (bounds, height) = (element.get_bounding_client_rect(), window().inner_height());
    bounds.bottom() > 0.0 && height.ok().and_then(|it| it.as_f64()) > Some(bounds.top())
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
