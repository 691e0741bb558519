//! Gamepads. They send no events for their buttons, so they are polled while any is connected.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Gamepad, GamepadButton};

use super::keyboard::is_dialog_open;
use super::window;
use crate::games::Direction;

const POLL_MS: u32 = 12;
/// How far a stick must lean, out of 1.
const REACH: f64 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Way(Direction),
    Accept,
    Pause,
}

/// By their numbers in the standard layout.
const BUTTONS: [(u32, Control); 6] = [
    (0, Control::Accept),
    (9, Control::Pause),
    (12, Control::Way(Direction::Up)),
    (13, Control::Way(Direction::Down)),
    (14, Control::Way(Direction::Left)),
    (15, Control::Way(Direction::Right)),
];

/// Reports each new press with its pad's place among those connected, until dropped.
pub fn listen(pressed: impl Fn(usize, Control) + Copy + 'static) -> [EventListener; 2] {
    // What is held already was meant for the screen before.
    let polling = Rc::new(RefCell::new(poll(held(), pressed)));
    ["gamepadconnected", "gamepaddisconnected"].map(|kind| {
        let polling = Rc::clone(&polling);
        EventListener::new(&window(), kind, move |_| {
            polling.replace(poll(vec![Vec::new(); held().len()], pressed));
        })
    })
}

fn poll(
    mut before: Vec<Vec<Control>>,
    pressed: impl Fn(usize, Control) + 'static,
) -> Option<Interval> {
    (!before.is_empty()).then(|| {
        Interval::new(POLL_MS, move || {
            let now = held();
            for (pad, controls) in now.iter().enumerate() {
                for control in controls {
                    if before.get(pad).is_none_or(|it| !it.contains(control)) && !is_dialog_open() {
                        pressed(pad, *control);
                    }
                }
            }
            before = now;
        })
    })
}

/// What is held on each pad. Plain HTTP and some frames are refused them.
fn held() -> Vec<Vec<Control>> {
    let pads = window().navigator().get_gamepads().into_iter().flatten();
    pads.filter(JsValue::is_truthy).map(|pad| held_on(pad.unchecked_ref())).collect()
}

fn held_on(pad: &Gamepad) -> Vec<Control> {
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let is_down = |number| {
        let button = buttons.get(number);
        button.is_truthy() && button.unchecked_ref::<GamepadButton>().pressed()
    };
    let [across, down] = [0, 1].map(|axis| axes.get(axis).as_f64().unwrap_or(0.0));
    // A diagonal counts as neither way, or it would flicker between them.
    let leans = |way: &Direction| {
        let (rows, columns) = way.offset();
        let (rows, columns) = (f64::from(rows), f64::from(columns));
        let (along, aside) = (across * columns + down * rows, across * rows + down * columns);
        along > REACH && along > 1.3 * aside.abs()
    };
    let stick = Direction::ALL.into_iter().find(leans).map(Control::Way);
    BUTTONS.iter().filter(|(number, _)| is_down(*number)).map(|(_, it)| *it).chain(stick).collect()
}
