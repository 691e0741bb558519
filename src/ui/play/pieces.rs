//! What is pressed in the word games: tiles, keys and tools.

use leptos::prelude::*;

use crate::ui::parts::icon;
use crate::ui::reactive::{Action, Flag, derived, dynamic};

/// A tile or key that can be pressed.
#[derive(Clone, PartialEq)]
pub struct Piece {
    /// What the press reports.
    pub id: usize,
    pub face: String,
    /// Empty while unused; otherwise its class, and what a screen reader adds to its name.
    pub state: &'static str,
}

/// Used pieces stay focusable, so that a keyboard user does not lose their place.
pub fn pieces(class: &'static str, pieces: Memo<Vec<Piece>>, press: Callback<usize>) -> AnyView {
    let piece = move |Piece { id, face, state }| {
        let is_used = !state.is_empty();
        view! {
            <button
                type="button"
                class=format!("{class} {state}")
                aria-label=is_used.then(|| format!("{face}, {state}"))
                aria-disabled=is_used.then_some("true")
                on:click=move |_| press.run(id)
            >
                {face.clone()}
            </button>
        }
        .into_any()
    };
    dynamic(move || pieces.get().into_iter().map(piece).collect::<Vec<_>>().into_any())
}

/// A button beside the word, with its key and its price.
pub struct Tool {
    pub label: &'static str,
    pub symbol: &'static str,
    pub key: &'static str,
    pub price: String,
    pub is_spent: Flag,
    pub press: Action,
}

impl Tool {
    /// One that costs nothing and is always on offer.
    pub fn free(
        label: &'static str,
        symbol: &'static str,
        key: &'static str,
        press: Action,
    ) -> Self {
        Self { label, symbol, key, price: String::new(), is_spent: derived(|| false), press }
    }

    pub fn view(self) -> AnyView {
        let Self { label, symbol, key, price, is_spent, press } = self;
        view! {
            <button
                type="button"
                class="tool"
                aria-disabled=derived(move || is_spent.get().to_string())
                on:click=move |_| press.run(())
            >
                {icon(symbol)}
                <span>{label}</span>
                " "
                <small>{price}</small>
                " "
                <kbd>{key}</kbd>
            </button>
        }
        .into_any()
    }
}
