//! A longer clock or none, or Snake move by move, offered before a timed game starts.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use recess::games::{Ease, Stretch};
use recess::records::Mode;

use super::Play;
use crate::browser::page;
use crate::ui::on_demand;
use crate::ui::parts::{button, dialog};
use crate::ui::reactive::{action, nothing};
use crate::ui::settings::setting;

/// The name of the setting that changes a game's pace, and of the button that leads to it.
fn names(play: Play) -> (&'static str, &'static str) {
    match (play.setup().mode, play.ease) {
        (Mode::Snake(_), None) => ("by_move", "Move by move"),
        (Mode::Snake(_), Some(_)) => ("by_move", "Change pace"),
        (_, None) => ("stretch", "More time"),
        (_, Some(_)) => ("stretch", "Change pace"),
    }
}

/// How this game differs from what its explanation says.
pub(super) fn note(play: Play) -> String {
    match play.ease {
        Some(Ease::Stretched(Stretch::Endless)) => "For you there is no clock. ".into(),
        Some(Ease::Stretched(stretch)) => {
            format!("For you, each time is {} times as long. ", stretch.times().unwrap_or(1))
        }
        Some(Ease::ByMove) | None => String::new(),
    }
}

pub(super) fn opener(play: Play) -> AnyView {
    if !play.setup().can_wait() {
        return nothing();
    }
    let (open, dialog) =
        dialog("pace", "Your pace", move || on_demand::pace().gate_part(move |build| build(play)));
    view! { {button(names(play).1, "", open)} {dialog} }.into_any()
}

pub fn form(play: Play) -> AnyView {
    let (name, picked) = (names(play).0, StoredValue::new(None::<String>));
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(id) = picked.get_value() {
            play.app.choose(name, &id);
        }
        // A game that has not started is not saved, so it opens again at the new pace.
        play.app.go(play.occasion.get_value().address);
    };
    view! {
        <form on:submit=save>
            <h2 tabindex="-1">"Your pace"</h2>
            <div class="menus">{setting(name, Callback::new(move |(_, id)| picked.set_value(Some(id))))}</div>
            <div class="buttons">
                <button class="button primary">"Save"</button>
                {button("Cancel", "", action(page::close_dialog))}
            </div>
        </form>
    }
    .into_any()
}
