//! The settings screen. A choice takes effect and is saved as it is made.

use leptos::prelude::*;

use super::app::app;
use super::parts::{menu, plain_page};

pub fn screen() -> AnyView {
    let app = app();
    let pick = Callback::new(move |(name, id): (&'static str, String)| app.choose(name, &id));
    let menus = app.settings.get_untracked().menus().into_iter().map(|each| menu(each, pick));
    let content = view! {
        <div class="card menus">{menus.collect::<Vec<_>>()}</div>
        <p class="small-print">
            "Your choices stay in this browser. The words come from "
            <a href="words-licence.txt">"SCOWL"</a>
            ", by Kevin Atkinson and others. The clues are model-written."
        </p>
    };
    plain_page("settings", "Settings", content.into_any())
}
