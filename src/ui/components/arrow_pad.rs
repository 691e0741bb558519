//! Four arrow buttons.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::icon::{Glyph, Icon};
use crate::browser::presses::DOUBLE_PRESS_MS;
use crate::games::Direction;
use crate::ui::messages::t;

#[component]
pub fn ArrowPad(on_press: Callback<Direction>, #[prop(optional)] player: usize) -> impl IntoView {
    view! {
        <div class="pad" data-player=player.to_string() role="group" aria-label=t!("steering")>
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
    // A keyboard or a screen reader sends a click alone. A pointer's follows its release at once.
    let released_at = StoredValue::new(f64::MIN);
    let on_click = move |event: MouseEvent| {
        if event.time_stamp() - released_at.get_value() > DOUBLE_PRESS_MS {
            on_press.run(way);
        }
        released_at.set_value(f64::MIN);
    };
    view! {
        <button
            type="button"
            class=class
            aria-label=label
            data-repeats=""
            on:pointerdown=move |_| on_press.run(way)
            on:pointerup=move |event| released_at.set_value(event.time_stamp())
            on:click=on_click
        >
            <Glyph icon=Icon::Chevron />
        </button>
    }
}
