//! Turns keyboard events into the presses that are meant for the game.

use std::cell::RefCell;
use std::rc::Rc;

use crate::games::Direction;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::composition::Composition;
pub use super::composition::LETTER_FIELD;
use super::{document, window};

/// The key code of a press that an input method has yet to interpret.
const UNDECIDED: u32 = 229;

/// What a key means under the player's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Direction),
    Enter,
    Escape,
    Backspace,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub key: Key,
    /// The letter that a QWERTY keyboard has in the key's position.
    pub position: Option<char>,
    pub is_repeat: bool,
}

/// Listens until dropped. `handle` says whether it used the press, which the browser then ignores.
pub fn listen(handle: impl Fn(Press) -> bool + Copy + 'static) -> Vec<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    let composition = Rc::new(RefCell::new(Composition::default()));
    ["keydown", "input", "compositionend"]
        .map(|kind| {
            let composition = Rc::clone(&composition);
            EventListener::new_with_options(&window(), kind, options, move |event| {
                if let Some(key) = event.dyn_ref::<KeyboardEvent>() {
                    // A phone's keyboard does not say which key it was.
                    composition.borrow_mut().is_converting =
                        key.key_code() == UNDECIDED && key.key() != "Unidentified";
                    if press(key).is_some_and(handle) {
                        event.prevent_default();
                    }
                } else {
                    let typed = composition.borrow_mut().follow(event);
                    for key in typed.into_iter().map(|it| it.map_or(Key::Backspace, Key::Char)) {
                        handle(Press { key, position: None, is_repeat: false });
                    }
                }
            })
        })
        .into()
}

fn press(event: &KeyboardEvent) -> Option<Press> {
    let name = event.key();
    let key = match name.as_str() {
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowRight" => Key::Arrow(Direction::Right),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        _ if event.is_composing() || event.key_code() == UNDECIDED => Key::Other,
        _ => name.parse().map_or(Key::Other, Key::Char),
    };
    let is_for_us = !event.is_composing() && !is_shortcut(event, key) && !is_claimed(event, key);
    let position = event.code().strip_prefix("Key").and_then(|letter| letter.parse().ok());
    is_for_us.then(|| Press { key, position, is_repeat: event.repeat() })
}

fn is_shortcut(event: &KeyboardEvent, key: Key) -> bool {
    // Windows reports AltGr as Ctrl with Alt, and not every browser adds the AltGraph flag.
    let is_alt_gr = event.get_modifier_state("AltGraph")
        || event.ctrl_key() && event.alt_key() && matches!(key, Key::Char(c) if !c.is_ascii());
    event.meta_key() || (event.ctrl_key() || event.alt_key()) && !is_alt_gr
}

/// Whether a dialog, a text field or a focused control has its own use for this key.
fn is_claimed(event: &Event, key: Key) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_on = |selector| target.as_ref().is_some_and(|on| on.matches(selector) == Ok(true));
    is_dialog_open()
        || is_on("input:not(#letter-field), textarea, select")
        || key == Key::Enter && is_on("a, button, summary")
        || key == Key::Char(' ') && is_on("button, summary")
}

pub(super) fn is_dialog_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}
