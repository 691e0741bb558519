//! Turns drags into directions, as soon as each is clear and as often as it changes.

use std::cell::RefCell;
use std::rc::Rc;

use crate::games::Direction;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::{document, window};

/// How far a finger must move, in CSS pixels: more than a tap wobbles.
const REACH: i32 = 14;

#[derive(Clone, Copy, Debug)]
pub struct Swipe {
    pub direction: Direction,
    /// Whether the drag began in the right half of the window.
    pub is_on_right: bool,
}

struct Drag {
    pointer: i32,
    anchor: (i32, i32),
    last: Option<Direction>,
    is_on_right: bool,
}

impl Drag {
    fn begin(event: &PointerEvent) -> Option<Self> {
        let target: Element = event.target()?.dyn_into().ok()?;
        if target.closest("a, button, dialog, input").ok()?.is_some() {
            return None;
        }
        let (x, y) = (event.client_x(), event.client_y());
        let is_on_right = 2 * x > document().document_element()?.client_width();
        Some(Self { pointer: event.pointer_id(), anchor: (x, y), last: None, is_on_right })
    }

    fn follow(&mut self, x: i32, y: i32) -> Option<Swipe> {
        let (across, down) = (x - self.anchor.0, y - self.anchor.1);
        let (long, short) = (across.abs().max(down.abs()), across.abs().min(down.abs()));
        // A diagonal drag is not clear yet, unless it has gone a long way.
        if long < REACH || (2 * long < 3 * short && long < 3 * REACH) {
            return None;
        }
        let direction = match (across.abs() > down.abs(), across > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        self.anchor = (x, y);
        let is_new = self.last.replace(direction) != Some(direction);
        is_new.then_some(Swipe { direction, is_on_right: self.is_on_right })
    }
}

/// Listens anywhere in the window, to any number of fingers, until dropped.
pub fn listen(swiped: impl Fn(Swipe) + Copy + 'static) -> [EventListener; 4] {
    let drags: Rc<RefCell<Vec<Drag>>> = Rc::default();
    ["pointerdown", "pointermove", "pointerup", "pointercancel"].map(|kind| {
        let drags = Rc::clone(&drags);
        EventListener::new(&window(), kind, move |event| {
            let event: &PointerEvent = event.unchecked_ref();
            let mut drags = drags.borrow_mut();
            let drag = drags.iter_mut().find(|drag| drag.pointer == event.pointer_id());
            if let ("pointermove" | "pointerup", Some(drag)) = (kind, drag)
                && let Some(swipe) = drag.follow(event.client_x(), event.client_y())
            {
                swiped(swipe);
            }
            if kind != "pointermove" {
                drags.retain(|drag| drag.pointer != event.pointer_id());
            }
            if kind == "pointerdown" {
                drags.extend(Drag::begin(event));
            }
        })
    })
}
