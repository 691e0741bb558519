//! What is pressed in the word games: keys, tiles and tools. Those that are used up stay
//! focusable, so that a keyboard user does not lose their place.

use leptos::prelude::*;

use super::launch::use_launch;
use crate::ui::components::{Glyph, Icon};
use crate::ui::messages::t;

/// Past this many, rows of even length keep the tiles big enough for a finger.
const MOST_TILES_IN_A_ROW: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum KeyState {
    #[default]
    Untried,
    Right,
    Wrong,
}

impl From<Option<bool>> for KeyState {
    fn from(verdict: Option<bool>) -> Self {
        match verdict {
            None => Self::Untried,
            Some(true) => Self::Right,
            Some(false) => Self::Wrong,
        }
    }
}

#[component]
pub fn Key(
    face: String,
    #[prop(optional)] state: KeyState,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let (class, used_label) = match state {
        KeyState::Untried => ("key", None),
        KeyState::Right => ("key right spent", Some(t!("key-right", face = face))),
        KeyState::Wrong => ("key wrong spent", Some(t!("key-wrong", face = face))),
    };
    view! { <Piece hook="key" class face used_label on_press /> }
}

#[derive(Clone, PartialEq, Eq)]
pub struct RackTile {
    /// What a tap on it reports.
    pub id: usize,
    pub face: String,
    pub is_used: bool,
}

/// Scrambled tiles.
#[component]
pub fn Rack(
    tiles: Memo<Vec<RackTile>>,
    on_tap: Callback<usize>,
    direction: Memo<String>,
    /// Lies over them.
    #[prop(optional)]
    over: ViewFn,
) -> impl IntoView {
    let count = move || tiles.read().len();
    let columns = move || count().div_ceil(count().div_ceil(MOST_TILES_IN_A_ROW).clamp(1, 4));
    let tile = move |RackTile { id, face, is_used }| {
        let class = if is_used { "tile used spent" } else { "tile" };
        let used_label = is_used.then(|| t!("tile-used", face = face));
        view! {
            <Piece
                hook="tile"
                class
                face
                used_label
                on_press=Callback::new(move |()| on_tap.run(id))
            />
        }
    };
    view! {
        <div
            class="rack"
            style=("--columns", Memo::new(move |_| columns().to_string()))
            style=("--tiles", Memo::new(move |_| count().to_string()))
            role="group"
            style=("direction", direction)
            aria-label=t!("tiles")
            translate="no"
            data-testid="scrambled"
        >
            {move || tiles.get().into_iter().map(tile).collect_view()}
            {over.run()}
        </div>
    }
}

/// A piece that has been used has a label that says so.
#[component]
fn Piece(
    hook: &'static str,
    class: &'static str,
    face: String,
    used_label: Option<String>,
    on_press: Callback<()>,
) -> impl IntoView {
    let is_used = used_label.is_some();
    view! {
        <button
            type="button"
            class=class
            lang=(!is_used).then(|| use_launch().setup.language().to_string())
            data-testid=hook
            aria-label=used_label
            aria-disabled=is_used.then_some("true")
            data-repeats=""
            data-digraph=face.chars().nth(1).map(|_| "")
            on:click=move |_| on_press.run(())
        >
            {face.clone()}
        </button>
    }
}

/// A button beside the word, with its key and its price.
#[component]
pub fn ToolButton(
    icon: Icon,
    label: String,
    key: String,
    #[prop(optional)] price: String,
    #[prop(optional)] disabled: Option<Memo<bool>>,
    /// Whether it is meant to be pressed twice running.
    #[prop(optional)]
    repeats: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let is_spent = move || disabled.get().unwrap_or(false);
    view! {
        <button
            type="button"
            class=Memo::new(move |_| String::from(if is_spent() { "tool spent" } else { "tool" }))
            aria-disabled=move || is_spent().then_some("true")
            data-repeats=repeats.then_some("")
            on:click=move |_| on_press.run(())
        >
            <Glyph icon />
            <span>{label}</span>
            " "
            <small>{price}</small>
            " "
            <kbd>{key}</kbd>
        </button>
    }
}
