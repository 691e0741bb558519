//! A word on show, and the unseen field that lies over it.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::browser::keyboard::LETTER_FIELD;
use crate::ui::reactive::{Text, derived, dynamic};

/// One place of a word on show.
#[derive(Clone, PartialEq)]
pub struct Place {
    pub text: String,
    pub state: &'static str,
    /// A letter for the style sheet to draw, without its becoming part of the text.
    pub ghost: String,
}

/// A word's places, wrapping only between the words of a phrase wherever that fits. Screen readers
/// get `spoken` instead.
pub fn word_line(
    hook: &'static str,
    after_each: &'static str,
    places: Memo<Vec<Place>>,
    spoken: Text,
    field: AnyView,
) -> AnyView {
    let is_gap = |place: &Place| place.state == "gap";
    let place = move |Place { text, state, ghost }: &Place| {
        view! {
            <span class=format!("place {state}") data-ghost=ghost.clone()>{text.clone()}</span>
            {after_each}
        }
        .into_any()
    };
    let word = move |places: &[Place]| {
        view! { <span class="word">{places.iter().map(place).collect::<Vec<_>>()}</span> }
            .into_any()
    };
    let words = dynamic(move || {
        places.read().split_inclusive(is_gap).map(word).collect::<Vec<_>>().into_any()
    });
    let columns = move || {
        let places = places.read();
        let longest = places.split(is_gap).map(<[Place]>::len).max().unwrap_or(1);
        // A phrase takes smaller tiles rather than more than about three lines.
        longest.max(places.len().min(12)).max(places.len() * 2 / 5)
    };
    let lines = derived(move || places.read().len().div_ceil(columns().max(1)).to_string());
    let columns = derived(move || columns().to_string());
    view! {
        <div class="word-line" style=("--columns", columns) style=("--lines", lines)>
            <div class="places" role="img" aria-label=spoken translate="no" data-testid=hook>{words}</div>
            {field}
        </div>
    }
    .into_any()
}

/// An unseen field to lie over a word, so that tapping the word opens a phone's keyboard.
pub fn letter_field() -> AnyView {
    view! {
        <input
            id=LETTER_FIELD
            aria-label="Type a letter"
            aria-describedby="feedback"
            inputmode="none"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            on:pointerdown=allow_device_keyboard
        />
    }
    .into_any()
}

/// The field holds the focus all through a game, and must not raise a keyboard until asked.
#[expect(clippy::needless_pass_by_value, reason = "Leptos hands events over by value")]
fn allow_device_keyboard(event: PointerEvent) {
    let field = event_target::<HtmlElement>(&event);
    let _ = field.set_attribute("inputmode", "text");
    let _ = field.blur();
}

/// Faces as a screen reader should say them: "blank, blank, N".
pub fn spoken<'a>(faces: impl Iterator<Item = Option<&'a str>>) -> String {
    let say = |face| match face {
        None => "blank",
        Some(" ") => "space",
        Some(face) => face,
    };
    faces.map(say).collect::<Vec<_>>().join(", ")
}
