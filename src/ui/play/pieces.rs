//! The pieces of the word games: tiles, keys, tools, the countdown and the letter field.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use recess::games::Countdown;
use web_sys::HtmlElement;

use crate::browser::keyboard::LETTER_FIELD;
use crate::ui::parts::icon;
use crate::ui::reactive::{Action, Flag, Text, derived, dynamic};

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

/// The seconds left, large. Screen readers hear only two warnings, not every second.
pub fn countdown(
    countdown: impl Fn() -> Option<Countdown> + Copy + Send + Sync + 'static,
) -> AnyView {
    let seconds = derived(move || countdown().map_or(0, Countdown::seconds));
    countdown_view(seconds, untrack(countdown).map(Countdown::full_seconds))
}

fn countdown_view(seconds: Memo<u32>, full: Option<u32>) -> AnyView {
    let Some(full) = full else { return ().into_any() };
    let warning = derived(move || {
        String::from(match seconds.get() {
            1..=10 => "Ten seconds or less.",
            11..=30 => "Thirty seconds or less.",
            _ => "",
        })
    });
    let class = derived(move || {
        if seconds.get() <= 10 { "countdown urgent" } else { "countdown" }.to_owned()
    });
    view! {
        <div
            class=class
            style=("--left", derived(move || format!("{}%", 100 * seconds.get() / full.max(1))))
        >
            <b role="timer" aria-label="Seconds left" data-testid="time-left">
                {derived(move || seconds.get().to_string())}
            </b>
            <span class="unseen" aria-live="polite">{warning}</span>
        </div>
    }
    .into_any()
}
