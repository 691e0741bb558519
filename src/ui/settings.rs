//! The settings screen. A choice takes effect and is saved as it is made.

use leptos::prelude::*;

use super::app::app;
use super::links;
use super::parts::{menu, plain_page};
use crate::browser::location;

pub fn screen() -> AnyView {
    let app = app();
    let pick = Callback::new(move |(name, id): (&'static str, String)| app.choose(name, &id));
    let menus = app.settings.get_untracked().menus().into_iter().map(|each| menu(each, pick));
    // recess.html stands alone, and holds the licence's text itself.
    let licence = if location::is_file() {
        "SCOWL".into_any()
    } else {
        view! { <a href="licence-of-words.txt">"SCOWL"</a> }.into_any()
    };
    let content = view! {
        <div class="card menus">{menus.collect::<Vec<_>>()}</div>
        {links::settings()}
        <p class="small-print">
            "Your choices stay in this browser. The words come from "
            {licence}
            ", by Kevin Atkinson and others. The clues are model-written."
        </p>
    };
    plain_page("settings", "Settings", content.into_any())
}
