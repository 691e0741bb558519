//! Where the player's next key belongs.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Of the elements on the page that ask for the focus, the one furthest down this list gets it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FocusRank {
    Title,
    /// The word, the board or the field that takes a game's keys.
    Input,
    Card,
    Pause,
    Dialog,
}

/// It lapses with the component that it belongs to.
type Target = StoredValue<HtmlElement, LocalStorage>;

#[derive(Clone, Copy)]
pub struct Focus {
    targets: StoredValue<Vec<(FocusRank, Target)>>,
}

pub fn use_focus() -> Focus {
    expect_context()
}

/// A directive: `use:focus_target=rank` has an element ask for the focus while it is on the page.
pub fn focus_target(element: Element, rank: FocusRank) {
    let focus = use_focus();
    let mut targets = focus.targets.write_value();
    targets.retain(|(_, earlier)| !earlier.is_disposed());
    targets.push((rank, StoredValue::new_local(element.unchecked_into())));
    focus.restore();
}

impl Focus {
    pub fn new() -> Self {
        Self { targets: StoredValue::new(Vec::new()) }
    }

    /// Puts the focus where it belongs, once the updates under way are drawn.
    pub fn restore(self) {
        queue_microtask(move || {
            if let Some((_, element)) = self.shown().max_by_key(|(rank, _)| *rank) {
                let _ = element.focus();
            }
        });
    }

    pub fn is_on(self, wanted: FocusRank) -> bool {
        let focused = document().active_element();
        self.shown().any(|(rank, element)| rank == wanted && focused.as_ref() == Some(&element))
    }

    fn shown(self) -> impl Iterator<Item = (FocusRank, HtmlElement)> {
        let targets = self.targets.get_value().into_iter();
        targets.filter_map(|(rank, target)| Some((rank, target.try_get_value()?)))
    }
}
