//! The one rule for when a control may be pressed.
//!
//! A control is *held* while a press on it would most likely be meant for something else: because
//! it has just been pressed, has just come under the finger that pressed another, or is on a card
//! that has just interrupted play. Keys are never held back.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Animation, Element, Event, KeyframeEffect, MouseEvent, MutationObserver, MutationObserverInit,
    Node,
};

use super::{document, window};

/// The longest gap that systems count as a double press.
pub const DOUBLE_PRESS_MS: f64 = 500.0;

const CONTROLS: &str = "a, button, label:has([type=radio])";
/// Those that are meant to be pressed twice running, or that it cannot harm.
const REPEATING: &str = "[data-repeats], label";
/// One of this class has its own reason to stay `aria-disabled`.
const SPENT: &str = ".spent";

/// Applies the rule to the whole page, until dropped.
pub fn guard() -> Vec<EventListener> {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    ["pointerdown", "click"]
        .map(|kind| {
            EventListener::new_with_options(&window(), kind, options, move |event| {
                let press: &MouseEvent = event.unchecked_ref();
                let is_click = kind == "click";
                if is_click && press.detail() == 0 {
                    // It came from a key.
                } else if around_target(event, "[data-held]").is_some() {
                    event.prevent_default();
                    event.stop_propagation();
                } else if is_click {
                    let _ = watch_spot(press);
                }
            })
        })
        .into()
}

/// Holds the controls in an element that has just appeared, and those that join them meanwhile.
pub fn hold_for(element: &Element, millis: f64) {
    if let Ok(wait) = wait(millis) {
        let held = element.clone();
        let _ = on_changes(&wait, element, Box::new(move || mark(&held, true)));
        hold(element, &wait);
    }
}

/// Holds whatever the second half of a double press would land on, as the page changes beneath it.
#[expect(clippy::cast_precision_loss, reason = "pixels")]
fn watch_spot(press: &MouseEvent) -> Result<(), JsValue> {
    let (x, y) = (press.client_x() as f32, press.client_y() as f32);
    let wait = wait(DOUBLE_PRESS_MS)?;
    let hold_all_but = |selector| -> Box<dyn Fn()> {
        let (spared, until) = (around_target(press, selector), wait.clone());
        Box::new(move || {
            let control = document().element_from_point(x, y).and_then(|it| around(&it, CONTROLS));
            if let Some(control) = control.filter(|control| spared.as_ref() != Some(control)) {
                hold(&control, &until);
            }
        })
    };
    // A card can also slide under the finger, which changes no element.
    let look = hold_all_but(CONTROLS);
    let next_press = EventListener::new(&window(), "pointerdown", move |_| look());
    when_over(&wait, Box::new(move || drop(next_press)));
    on_changes(&wait, &document(), hold_all_but(REPEATING))
}

/// Looks again at each change within a node, until the wait is over.
fn on_changes(wait: &Animation, node: &Node, look: Box<dyn Fn()>) -> Result<(), JsValue> {
    let look = Closure::wrap(look);
    let (observer, changes) =
        (MutationObserver::new(look.as_ref().unchecked_ref())?, MutationObserverInit::new());
    changes.set_child_list(true);
    changes.set_subtree(true);
    observer.observe_with_options(node, &changes)?;
    when_over(wait, Box::new(move || drop((observer.disconnect(), look))));
    Ok(())
}

fn hold(element: &Element, wait: &Animation) {
    if around(element, "[data-held]").is_none() {
        mark(element, true);
        let element = element.clone();
        when_over(wait, Box::new(move || mark(&element, false)));
    }
}

fn mark(element: &Element, is_held: bool) {
    let _ = element.toggle_attribute_with_force("data-held", is_held);
    let Ok(within) = element.query_selector_all("a, button, [type=radio]") else { return };
    let within = (0..).map_while(|index| within.get(index)).map(JsCast::unchecked_into::<Element>);
    for control in within.chain([element.clone()]) {
        if is_held {
            let _ = control.set_attribute("aria-disabled", "true");
        } else if control.matches(SPENT) != Ok(true) {
            let _ = control.remove_attribute("aria-disabled");
        }
    }
}

/// An animation of nothing, so that the wait keeps step with the entrances that it covers.
fn wait(millis: f64) -> Result<Animation, JsValue> {
    let root = document().document_element();
    let nothing =
        KeyframeEffect::new_with_opt_element_and_keyframes_and_f64(root.as_ref(), None, millis)?;
    let animation = Animation::new_with_effect(Some(&nothing))?;
    animation.play()?;
    Ok(animation)
}

fn when_over(wait: &Animation, act: Box<dyn FnOnce()>) {
    let act = Closure::once_into_js(act);
    let _ = wait.add_event_listener_with_callback("finish", act.unchecked_ref());
}

fn around_target(event: &Event, selector: &str) -> Option<Element> {
    around(&event.target()?.dyn_into().ok()?, selector)
}

fn around(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}
