//! The aids for early and dyslexic readers, which `style/later/aids.css` follows.

use leptos::prelude::*;

use crate::browser::page;
use crate::choice::Choice;
use crate::records::{Aid, Aids};
use crate::ui::context::use_settings;
use crate::ui::messages::t;

/// Applies the player's own aids. Its code brings their style sheet.
#[component]
pub fn OwnAids() -> impl IntoView {
    let settings = use_settings();
    Effect::new(move || page::mark("data-aids", &settings.aids().ids()));
    on_cleanup(|| page::mark("data-aids", ""));
}

/// The layout of the keys has a setting of its own.
#[component]
pub fn OwnAidsMenu() -> impl IntoView {
    let settings = use_settings();
    view! {
        <AidsMenu
            chosen=Signal::derive(move || settings.aids())
            on_change=Callback::new(move |aids| settings.choose_aids(aids))
            without=Aid::AlphabeticalKeys
        />
    }
}

#[component]
pub fn AidsMenu(
    chosen: Signal<Aids>,
    on_change: Callback<Aids>,
    #[prop(optional)] without: Option<Aid>,
) -> impl IntoView {
    let chip = move |&aid: &Aid| {
        let on_change = move |event| {
            on_change.run(chosen.get_untracked().with(aid, event_target_checked(&event)));
        };
        view! {
            <label class="chip">
                <input
                    type="checkbox"
                    prop:checked=move || chosen.get().has(aid)
                    on:change=on_change
                />
                <span>{name(aid)}</span>
            </label>
        }
    };
    view! {
        <fieldset class="menu">
            <legend>{t!("aids")}</legend>
            {Aid::ALL.iter().filter(|&&aid| Some(aid) != without).map(chip).collect_view()}
        </fieldset>
    }
}

fn name(aid: Aid) -> String {
    match aid {
        Aid::SmallLetters => t!("aid-small"),
        Aid::Picture => t!("aid-picture"),
        Aid::AlphabeticalKeys => t!("aid-abc"),
        Aid::Spacing => t!("aid-spacing"),
        Aid::PlainBackground => t!("aid-plain"),
        Aid::Typeface => t!("aid-typeface"),
    }
}
