//! Small pieces that several screens use.

use std::fmt::Display;

use leptos::prelude::*;
use recess::choice::Menu;
use recess::games::Millis;
use recess::records::{Address, FormatError};

use super::reactive::{Action, Text, action, derived, nothing, when};
use crate::browser::{document, page};

/// One of the symbols in `art/icons.svg`.
pub fn icon(name: &str) -> AnyView {
    let symbol = format!("<svg><use href='#icon-{name}'/></svg>");
    view! { <span class="icon" aria-hidden="true" inner_html=symbol></span> }.into_any()
}

pub fn button(label: &'static str, class: &'static str, press: Action) -> AnyView {
    view! {
        <button type="button" class=format!("button {class}") on:click=move |_| press.run(())>
            {label}
        </button>
    }
    .into_any()
}

/// A link that looks like a button, with a symbol unless that is empty.
pub fn link(address: &Address, class: &'static str, symbol: &str, label: &'static str) -> AnyView {
    let symbol = if symbol.is_empty() { nothing() } else { icon(symbol) };
    view! { <a class=format!("button {class}") href=address.to_string()>{symbol} {label}</a> }
        .into_any()
}

pub fn home_button() -> AnyView {
    link(&Address::Home, "", "", "Home")
}

pub fn home_link() -> AnyView {
    view! { <a class="round-button" href="#/" aria-label="Home">{icon("home")}</a> }.into_any()
}

pub fn notice(message: String) -> AnyView {
    view! { <p class="notice" role="alert" data-testid="notice">{message}</p> }.into_any()
}

/// A labelled value. The hook holds the value alone, and a browser must not translate it.
pub fn stat(label: &'static str, hook: &'static str, value: Text) -> AnyView {
    view! {
        <p class=format!("stat {hook}")>
            <span class="stat-label">{label}</span>
            " "
            <b data-testid=hook translate="no">{value}</b>
        </p>
    }
    .into_any()
}

/// A menu as a row of radio buttons, or as a drop-down list if it is long.
pub fn menu(menu: Menu, pick: Callback<(&'static str, String)>) -> AnyView {
    let Menu { name, legend, entries, chosen } = menu;
    let on_change = move |event| pick.run((name, event_target_value(&event)));
    let is_long = entries.len() > 12;
    let entry = |(id, label): (String, String)| {
        let is_chosen = id == chosen;
        if is_long {
            return view! { <option value=id prop:selected=is_chosen>{label}</option> }.into_any();
        }
        view! {
            <label class="chip">
                <input type="radio" name=name value=id prop:checked=is_chosen />
                <span>{label}</span>
            </label>
        }
        .into_any()
    };
    let entries: Vec<AnyView> = entries.into_iter().map(entry).collect();
    if is_long {
        view! { <label class="menu">{legend} <select on:change=on_change>{entries}</select></label> }
            .into_any()
    } else {
        view! { <fieldset class="menu" on:change=on_change><legend>{legend}</legend> {entries}</fieldset> }
            .into_any()
    }
}

/// A modal dialog, whose content is built each time that it opens, and the action that opens it.
pub fn dialog(
    id: &'static str,
    label: &'static str,
    content: impl Fn() -> AnyView + Send + 'static,
) -> (Action, AnyView) {
    fn boxed(
        id: &'static str,
        label: &'static str,
        content: Box<dyn Fn() -> AnyView + Send>,
    ) -> (Action, AnyView) {
        let is_open = RwSignal::new(false);
        let open = action(move || {
            is_open.set(true);
            page::open_dialog(&format!("#{id}"));
        });
        let content = when(derived(move || is_open.get()), content);
        (open, view! { <dialog id=id aria-label=label on:close=move |_| is_open.set(false)>{content}</dialog> }.into_any())
    }
    boxed(id, label, Box::new(content))
}

/// Puts the focus where the player's next key belongs, once the updates under way are drawn.
pub fn refocus() {
    const BY_PRIORITY: [&str; 6] =
        ["dialog[open] h2", ".paused h2", ".sheet h2", "#letter-field", "[data-autofocus]", "h1"];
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

/// A count with its noun, as in "1 word" and "2 words".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A length of time, as in "2:05".
pub fn minutes(time: Millis) -> String {
    format!("{}:{:02}", time / 60_000, time / 1_000 % 60)
}

/// A card with a heading, on a page of several.
pub fn section(class: &'static str, heading: &'static str, content: AnyView) -> AnyView {
    view! { <section class=format!("card {class}") aria-label=heading><h2>{heading}</h2> {content}</section> }.into_any()
}

/// A row of labelled numbers.
pub fn figures(figures: Vec<(&'static str, String)>) -> AnyView {
    let figure = |(label, value)| view! { <div><dt>{label}</dt> <dd>{value}</dd></div> }.into_any();
    view! { <dl class="figures">{figures.into_iter().map(figure).collect::<Vec<_>>()}</dl> }
        .into_any()
}
