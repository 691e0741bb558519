//! A screen as a whole: its title, its focus, and the plain page that most are laid out on.

use std::fmt::Display;

use leptos::prelude::*;
use recess::records::{Address, FormatError};

use super::{home_link, link};
use crate::browser::{document, page};

/// Puts the focus where the player's next key belongs, once the updates under way are drawn.
pub fn refocus() {
    const BY_PRIORITY: [&str; 7] = [
        "dialog[open] .safest",
        "dialog[open] h2",
        ".paused h2",
        ".sheet h2",
        "#letter-field",
        "[data-autofocus]",
        "h1",
    ];
    queue_microtask(|| page::focus_first(&BY_PRIORITY));
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Recess"));
}

/// A screen with a title and a way home, and no game on it.
pub fn plain_page(screen: &'static str, title: &'static str, content: AnyView) -> AnyView {
    set_title(title);
    view! {
        <main class="page" data-screen=screen>
            <header class="bar">{home_link()} <h1 tabindex="-1">{title}</h1></header>
            {content}
        </main>
    }
    .into_any()
}

/// A card with a heading, on a page of several.
pub fn section(class: &'static str, heading: &'static str, content: AnyView) -> AnyView {
    view! { <section class=format!("card {class}") aria-label=heading><h2>{heading}</h2> {content}</section> }.into_any()
}

pub fn notice(message: String) -> AnyView {
    view! { <p class="notice" role="alert" data-testid="notice">{message}</p> }.into_any()
}

pub fn bad_address(cause: &dyn Display) -> AnyView {
    let content = view! {
        <div class="card">
            {notice(cause.to_string())}
            <div class="buttons">{link(&Address::Home, "primary", "", "Back to the games")}</div>
        </div>
    };
    refocus();
    plain_page("not-found", "That link won’t open", content.into_any())
}

/// A link that holds something unreadable.
pub fn bad_link(cause: FormatError) -> AnyView {
    bad_address(&format!("This link {cause}."))
}
