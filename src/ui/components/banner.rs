//! A notice above every screen.

use leptos::prelude::*;

use super::icon::{Glyph, Icon};
use crate::ui::context::{use_focus, use_interface};
use crate::ui::messages::{errors, t};

#[component]
pub fn Banner(
    label: String,
    #[prop(into)] on_dismiss: Callback<()>,
    children: Children,
) -> impl IntoView {
    let focus = use_focus();
    let dismiss = move |_| {
        on_dismiss.run(());
        focus.restore();
    };
    view! {
        <aside class="banner" aria-label=label>
            <p role="alert" data-testid="notice">
                {children()}
            </p>
            <button type="button" aria-label=t!("dismiss") on:click=dismiss>
                <Glyph icon=Icon::Cross />
            </button>
        </aside>
    }
}

/// Says why the interface is not in the language that was asked for.
#[component]
pub fn InterfaceBanner() -> impl IntoView {
    let interface = use_interface();
    move || {
        let asked = interface.has_trouble().then(|| interface.asked())?;
        let news = match asked.failure {
            Some(error) => t!("interface-failed", cause = errors::fetch(error)),
            None => t!("interface-unknown", tag = asked.tag.chars().take(40).collect::<String>()),
        };
        Some(view! {
            <Banner label=t!("settings-language") on_dismiss=move || interface.dismiss_trouble()>
                {news}
            </Banner>
        })
    }
}
