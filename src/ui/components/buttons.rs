//! Things to press.

use leptos::prelude::*;
use web_sys::File;

use super::icon::{Glyph, Icon};
use crate::browser::files;
use crate::records::Route;
use crate::ui::messages::t;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ButtonKind {
    #[default]
    Plain,
    /// The one obvious next step.
    Primary,
    Danger,
}

impl ButtonKind {
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Primary => "button primary",
            Self::Danger => "button danger",
        }
    }
}

#[component]
pub fn Button(
    label: String,
    #[prop(optional)] kind: ButtonKind,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class=kind.class() on:click=move |_| on_press.run(())>
            {label}
        </button>
    }
}

/// A link that looks like a button.
#[component]
pub fn LinkButton(
    to: Route,
    label: String,
    #[prop(optional)] kind: ButtonKind,
    #[prop(optional)] icon: Option<Icon>,
) -> impl IntoView {
    view! {
        <a class=kind.class() href=to.to_string()>
            {icon.map(|icon| view! { <Glyph icon /> })}
            {label}
        </a>
    }
}

/// A button that shows only its icon.
#[component]
pub fn RoundButton(
    label: String,
    icon: Icon,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="round-button"
            aria-label=label
            on:click=move |_| on_press.run(())
        >
            <Glyph icon />
        </button>
    }
}

#[component]
pub fn HomeButton() -> impl IntoView {
    view! { <LinkButton to=Route::Home label=t!("home") /> }
}

/// The round link at the start of every bar.
#[component]
pub fn HomeLink() -> impl IntoView {
    view! {
        <a class="round-button" href=Route::Home.to_string() aria-label=t!("home")>
            <Glyph icon=Icon::Home />
        </a>
    }
}

/// A button that lets the user choose a file.
#[component]
pub fn FileButton(
    label: String,
    hook: &'static str,
    /// Whether it takes photos, and several at once.
    #[prop(optional)]
    takes_photos: bool,
    on_choose: impl Fn(File) + 'static,
) -> impl IntoView {
    let on_change =
        move |event| files::chosen(&event_target(&event)).into_iter().for_each(&on_choose);
    view! {
        <label class="button file">
            {label}
            <input
                type="file"
                accept=takes_photos.then_some("image/*")
                multiple=takes_photos
                data-testid=hook
                on:change=on_change
            />
        </label>
    }
}
