//! The bar above a game: the way home, its name, its options, and its tools.

use leptos::prelude::*;
use recess::choice::Choice;
use recess::records::{Occasion, Switch};

use super::mode::summary;
use crate::browser::page;
use crate::ui::app::App;
use crate::ui::on_demand;
use crate::ui::parts::{button, dialog, home_link, icon, set_title, toggle};
use crate::ui::reactive::{Action, action, derived};

/// The way home, the game's name, and the way to its options.
pub fn bar(occasion: &Occasion, on_options: Action, tools: AnyView) -> AnyView {
    let setup = &occasion.setup;
    set_title(setup.mode.game_label());
    view! {
        <header class="bar">
            {home_link()}
            <div class="heading">
                <h1 tabindex="-1">{setup.mode.game_label()}</h1>
                {opener(occasion, on_options)}
            </div>
            {tools}
        </header>
    }
    .into_any()
}

/// The button that names the mode, and the dialog of options that it opens.
fn opener(occasion: &Occasion, on_open: Action) -> AnyView {
    let name = occasion
        .lesson()
        .map_or_else(|| summary(&occasion.setup), |lesson| lesson.list.name.clone());
    let current = occasion.clone();
    let (open, options) = dialog("options", "Options", move || {
        let current = current.clone();
        on_demand::options().gate_part(move |build| build(current.clone()))
    });
    let open = move |_| {
        on_open.run(());
        open.run(());
    };
    view! {
        <button type="button" class="mode" aria-haspopup="dialog" on:click=open>
            <span class="unseen">"Options: "</span>
            <span class="mode-name">{name}</span>
            {icon("chevron")}
        </button>
        {options}
    }
    .into_any()
}

/// A card's way to that dialog, for those who have not noticed the one in the bar.
pub(super) fn modes_button() -> AnyView {
    let open = action(|| {
        if let Some(opener) = page::find("button.mode") {
            opener.click();
        }
    });
    button("Modes", "", open)
}

pub(super) fn sound_toggle(app: App) -> AnyView {
    let is_on = move || app.settings.get().sound == Switch::On;
    toggle(
        derived(move || if is_on() { "Turn sound off" } else { "Turn sound on" }.into()),
        derived(move || if is_on() { "sound" } else { "muted" }.into()),
        action(move || {
            app.choose("sound", if untrack(is_on) { Switch::Off } else { Switch::On }.id());
        }),
    )
}
