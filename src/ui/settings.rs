//! The settings screen. A choice takes effect and is saved as it is made.

use leptos::prelude::*;

use super::app::app;
use super::links;
use super::parts::{menu, plain_page, section};
use super::reactive::nothing;
use crate::browser::location;

const SECTIONS: [(&str, &[&str]); 4] = [
    ("Look and sound", &["theme", "sound", "motion"]),
    ("Your pace", &["stretch", "by_move"]),
    ("Controls", &["keys", "pad", "letters"]),
    ("Hangman", &["picture", "allowance"]),
];

/// One setting's menu, and what a player should know before changing it.
pub fn setting(name: &str, pick: Callback<(&'static str, String)>) -> AnyView {
    let menus = app().settings.get_untracked().menus();
    let Some(found) = menus.into_iter().find(|each| each.name == name) else { return nothing() };
    let note = match name {
        "stretch" => {
            "A longer clock scores as if it were the usual one. Such games are marked as assisted."
        }
        "by_move" => {
            "The snake takes one step for each key, and says what is ahead and where the apple \
             is. Such games are marked as assisted."
        }
        _ => return menu(found, pick),
    };
    view! { <div>{menu(found, pick)} <p class="menu-note">{note}</p></div> }.into_any()
}

pub fn screen() -> AnyView {
    let app = app();
    let pick = Callback::new(move |(name, id): (&'static str, String)| app.choose(name, &id));
    let sections = SECTIONS.map(|(heading, names)| {
        let menus: Vec<AnyView> = names.iter().map(|name| setting(name, pick)).collect();
        section("menus", heading, menus.into_any())
    });
    // recess.html stands alone, and holds the licence's text itself.
    let licence = if location::is_file() {
        "SCOWL".into_any()
    } else {
        view! { <a href="licence-of-words.txt">"SCOWL"</a> }.into_any()
    };
    let content = view! {
        {Vec::from(sections)}
        {links::settings()}
        <p class="small-print">
            "Your choices stay in this browser. The words come from "
            {licence}
            ", by Kevin Atkinson and others. The clues are model-written."
        </p>
    };
    plain_page("settings", "Settings", content.into_any())
}
