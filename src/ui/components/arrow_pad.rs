//! Four arrow buttons.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::icon::{Glyph, Icon};
use crate::games::Direction;
use crate::ui::messages::t;

#[component]
pub fn ArrowPad(on_press: Callback<Direction>) -> impl IntoView {
    view! {
        <div class="pad" role="group" aria-label=t!("steering")>
            {Direction::ALL.into_iter().map(|way| view! { <Arrow way on_press /> }).collect_view()}
        </div>
    }
}

/// It acts as it is touched, since a click comes only on release.
#[component]
fn Arrow(way: Direction, on_press: Callback<Direction>) -> impl IntoView {
    let (class, label) = match way {
        Direction::Up => ("key up", t!("arrow-up")),
        Direction::Right => ("key right", t!("arrow-right")),
        Direction::Down => ("key down", t!("arrow-down")),
        Direction::Left => ("key left", t!("arrow-left")),
    };
    // A click with no count comes from a keyboard or a screen reader, not from a pointer.
    let on_click = move |event: MouseEvent| {
        if event.detail() == 0 {
            on_press.run(way);
        }
    };
    view! {
        <button
            type="button"
            class=class
            aria-label=label
            on:pointerdown=move |_| on_press.run(way)
            on:click=on_click
        >
            <Glyph icon=Icon::Chevron />
        </button>
    }
}
