//! Turns keyboard events into the presses that are meant for the game.

use crate::games::Direction;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, InputEvent, KeyboardEvent};

use super::{compose, document, window};

/// The id of the unseen text field that gives dead keys and input methods somewhere to compose.
pub const LETTER_FIELD: &str = "letter-field";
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
pub fn listen(handle: impl Fn(Press) -> bool + Copy + 'static) -> [EventListener; 3] {
    let options = EventListenerOptions::enable_prevent_default();
    let on_key = move |event: &Event| {
        if event.dyn_ref().and_then(press).is_some_and(handle) {
            event.prevent_default();
        }
    };
    // Browsers differ on which of these two comes last; whichever finds the text takes it.
    let on_text = move |event: &Event| {
        for character in take_composed_text(event).unwrap_or_default().chars() {
            handle(Press { key: Key::Char(character), position: None, is_repeat: false });
        }
    };
    [
        EventListener::new_with_options(&window(), "keydown", options, on_key),
        EventListener::new(&window(), "input", on_text),
        EventListener::new(&window(), "compositionend", on_text),
    ]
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
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
        || is_on("input:not(#letter-field), textarea, select")
        || key == Key::Enter && is_on("a, button, summary")
        || key == Key::Char(' ') && is_on("button, summary")
}

fn take_composed_text(event: &Event) -> Option<String> {
    let field: HtmlInputElement = event.target()?.dyn_into().ok()?;
    if field.id() != LETTER_FIELD || event.dyn_ref().is_some_and(InputEvent::is_composing) {
        return None;
    }
    let text = compose(&field.value());
    field.set_value("");
    Some(text)
}
