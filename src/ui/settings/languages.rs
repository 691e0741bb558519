//! The language of the interface and that of the words, which are chosen apart.

use leptos::prelude::*;

use crate::browser::{location, page};
use crate::records::Route;
use crate::ui::components::{LanguageMenu, Menu, Section};
use crate::ui::context::{
    INTERFACE_LANGUAGE, WORDS_LANGUAGE, use_interface, use_navigator, use_settings,
};
use crate::ui::messages::{Locale, t};
use crate::words::Language;

/// Where a site's visitors can report a mistake, if whoever built it said.
const CORRECTIONS: Option<&str> = option_env!("RECESS_CORRECTIONS");

#[component]
pub fn LanguageSettings() -> impl IntoView {
    let (settings, interface, navigator) = (use_settings(), use_interface(), use_navigator());
    // Each is named in itself, for someone who cannot read the language that is showing.
    let named = Language::spoken().zip(env!("INTERFACE_NAMES").split('|'));
    let answers =
        named.filter(|&(it, _)| page::includes(it)).map(|(it, name)| (it.to_string(), name.into()));
    let answers = answers.collect();
    let on_pick = move |tag: String| {
        settings.choose_language(
            INTERFACE_LANGUAGE,
            Language::parse(&tag).unwrap_or(Language::ENGLISH),
        );
        interface.ask_for(String::new());
        // Any `ui` in the address would come back with a reload.
        location::replace(&Route::Settings.to_string());
        navigator.go(Route::Settings);
    };
    let words_language = Signal::derive(move || {
        settings.get();
        settings.words_language()
    });
    view! {
        <Section class="menus" heading=t!("settings-language")>
            <Menu
                name="ui"
                legend=t!("setting-interface")
                answers
                chosen=Locale::current().language.to_string()
                on_pick
                are_own_names=true
            />
            <div>
                <LanguageMenu
                    legend=t!("setting-words")
                    languages=Language::full().filter(|&it| page::includes(it)).collect()
                    chosen=words_language
                    on_pick=Callback::new(move |it| settings.choose_language(WORDS_LANGUAGE, it))
                />
                <p class="menu-note">{t!("setting-words-note")}</p>
            </div>
            <p class="small-print">
                {t!("settings-language-credits")} " "
                {CORRECTIONS
                    .map(|address| view! { <a href=address>{t!("settings-send-correction")}</a> })}
            </p>
        </Section>
    }
}
