//! A word on show, and the unseen field that lies over it.

use leptos::attr::custom::custom_attribute;
use leptos::ev::PointerEvent;
use leptos::prelude::*;
use web_sys::HtmlElement;

use super::launch::use_launch;
use crate::browser::keyboard::LETTER_FIELD;
use crate::ui::context::{FocusRank, focus_target};
use crate::ui::messages::t;
use crate::words::Word;

/// One place of a word on show.
#[derive(Clone, PartialEq, Eq)]
pub struct Place {
    pub text: String,
    pub state: PlaceState,
}

#[derive(Clone, PartialEq, Eq)]
pub enum PlaceState {
    /// The space between two words.
    Gap,
    /// A digit or a mark, which is shown from the start.
    Mark,
    Blank,
    /// The blank that the next letter goes in.
    Next,
    Filled,
    Hinted,
    /// Filled, in a word that is won.
    Won,
    /// Never found. The style sheet draws its face, without that becoming part of the text.
    Missed(String),
}

impl PlaceState {
    /// The state of a tile that is no letter.
    pub fn of_fixed(face: &str) -> Self {
        if face == " " { Self::Gap } else { Self::Mark }
    }

    fn class(&self) -> &'static str {
        match self {
            Self::Gap => "place gap",
            Self::Mark => "place mark",
            Self::Blank => "place blank",
            Self::Next => "place blank next",
            Self::Filled => "place filled",
            Self::Hinted => "place filled hinted",
            Self::Won => "place filled won",
            Self::Missed(_) => "place blank missed",
        }
    }
}

/// A word's places, wrapping only between the words of a phrase wherever that fits.
#[component]
pub fn WordLine(
    hook: &'static str,
    /// What follows each place in the hook's text.
    #[prop(optional)]
    separator: &'static str,
    places: Memo<Vec<Place>>,
    /// What screen readers get instead.
    spoken: Memo<String>,
    direction: Memo<String>,
    /// What lies over the word.
    children: Children,
) -> impl IntoView {
    let language = use_launch().setup.language();
    let is_gap = |place: &Place| place.state == PlaceState::Gap;
    let place = move |Place { text, state }: &Place| {
        let ghost = if let PlaceState::Missed(face) = state { face.clone() } else { String::new() };
        view! {
            <span
                class=state.class()
                data-ghost=ghost
                data-testid=if *state == PlaceState::Gap { "gap" } else { "place" }
            >
                {text.clone()}
            </span>
            {separator}
        }
    };
    let word = move |places: &[Place]| {
        view! {
            <span class="word" lang=Some(language.to_string())>
                {places.iter().map(place).collect_view()}
            </span>
        }
    };
    let columns = move || {
        let places = places.read();
        let longest = places.split(is_gap).map(<[Place]>::len).max().unwrap_or(1);
        // A phrase takes smaller tiles rather than more than about three lines.
        longest.max(places.len().min(12)).max(places.len() * 2 / 5)
    };
    view! {
        <div
            class="word-line"
            style=("--columns", Memo::new(move |_| columns().to_string()))
            style=(
                "--lines",
                Memo::new(move |_| places.read().len().div_ceil(columns().max(1)).to_string()),
            )
        >
            <div
                class="places"
                role="img"
                style=("direction", direction)
                aria-label=spoken
                translate="no"
                data-testid=hook
            >
                {move || places.read().split_inclusive(is_gap).map(word).collect_view()}
            </div>
            {children()}
        </div>
    }
}

/// An unseen field to lie over a word, so that tapping the word opens a phone's keyboard.
#[component]
pub fn LetterField() -> impl IntoView {
    view! {
        <input
            id=LETTER_FIELD
            aria-label=t!("type-a-letter")
            aria-describedby="feedback"
            inputmode="none"
            autocomplete="off"
            {..custom_attribute("autocorrect", "off")}
            autocapitalize="characters"
            spellcheck="false"
            on:pointerdown=allow_device_keyboard
            use:focus_target=FocusRank::Input
        />
    }
}

/// The field holds the focus all through a game, and must not raise a keyboard until asked.
fn allow_device_keyboard(event: PointerEvent) {
    let field = event_target::<HtmlElement>(&event);
    let _ = field.set_attribute("inputmode", "text");
    let _ = field.blur();
}

/// The way that a word's places, tiles and keys run, whichever way the interface does.
pub fn direction(word: &Word) -> String {
    if word.is_right_to_left() { "rtl" } else { "ltr" }.into()
}

/// Faces as a screen reader should say them: "blank, blank, N".
pub fn spoken<'a>(faces: impl Iterator<Item = Option<&'a str>>) -> String {
    let say = |face: Option<&str>| match face {
        None => t!("spoken-blank"),
        Some(" ") => t!("spoken-space"),
        Some(face) => face.into(),
    };
    faces.map(say).collect::<Vec<_>>().join(", ")
}
