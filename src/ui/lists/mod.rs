//! A teacher's word lists: making, keeping and sharing them, and all that follows.

mod desk;
mod editor;
mod handout;
pub mod lesson;
mod preview;
pub mod projector;
mod qr;
pub mod results;
mod share;
mod shelf;
mod toast;
pub mod worksheet;

use leptos::prelude::*;
use recess::records::Address;

use self::desk::Desk;
use super::parts::{link, plain_page, section};

/// Why a stored list cannot be opened.
const MISSING: &str = "That list is not in this browser. To send a list, use its Share button.";

pub fn screen() -> AnyView {
    let desk = Desk::new();
    let results = view! {
        <p>"Pupils end with a link. Paste them all in one place to see which words were hardest."</p>
        <div class="buttons">{link(&Address::Results, "", "trophy", "Class results")}</div>
    };
    let content = view! {
        {section("editor", "Make a list", editor::view(desk))}
        {shelf::view(desk)}
        {section("", "When they have played", results.into_any())}
        {desk.toast.view()}
        {share::dialog(desk)}
    };
    plain_page("lists", Address::Lists.title(), content.into_any())
}
