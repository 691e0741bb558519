//! Things to press.

use leptos::prelude::*;
use recess::records::Address;

use crate::ui::reactive::{Action, Text, dynamic, nothing};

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

/// A round button whose name and symbol change with its state.
pub fn toggle(label: Text, symbol: Text, press: Action) -> AnyView {
    view! {
        <button type="button" class="round-button" aria-label=label on:click=move |_| press.run(())>
            {dynamic(move || icon(&symbol.get()))}
        </button>
    }
    .into_any()
}
