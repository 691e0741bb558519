//! The settings screen. A choice takes effect and is saved as it is made.

mod languages;
mod links;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use self::languages::LanguageSettings;
use self::links::LinkSettings;
use super::components::{OwnAidsMenu, Page, SLOT, Section, Sentence, Setting, SettingMenu};
use super::messages::t;
use crate::browser::{files, location};

/// Written by `tools/finish_site`.
const LICENCES: &str = "licences.txt";

#[component]
pub fn SettingsScreen() -> impl IntoView {
    // recess.html stands alone, and has the words' licence only among the rest.
    let source = if location::is_file() {
        t!("settings-word-source").into_any()
    } else {
        view! { <a href="licence-of-words.txt">{t!("settings-word-source")}</a> }.into_any()
    };
    view! {
        <Page screen="settings" title=t!("settings-title")>
            <LanguageSettings />
            <Group
                heading=t!("settings-look")
                settings=&[Setting::Theme, Setting::Sound, Setting::Motion]
            />
            <Section class="menus" heading=t!("settings-reading")>
                <OwnAidsMenu />
            </Section>
            <Group heading=t!("your-pace") settings=&[Setting::LongerClocks, Setting::MoveByMove] />
            <Group
                heading=t!("settings-controls")
                settings=&[
                    Setting::KeyLayout,
                    Setting::Pad,
                    Setting::Vibration,
                    Setting::LetterKeys,
                ]
            />
            <Group heading=t!("hangman") settings=&[Setting::Picture, Setting::Allowance] />
            <Group heading=t!("snake") settings=&[Setting::SnakeLooks] />
            {location::is_file().then(LinkSettings)}
            <p class="small-print">
                <Sentence text=t!("settings-credits", source = SLOT)>{source}</Sentence>
            </p>
            <LicencesLink />
        </Page>
    }
}

#[component]
fn LicencesLink() -> impl IntoView {
    // recess.html has no file beside it, and holds the text itself.
    let save_own_copy = |event: MouseEvent| {
        if let Some(copy) = document().get_element_by_id("licences") {
            event.prevent_default();
            files::save(LICENCES, "text/plain", &copy.text_content().unwrap_or_default());
        }
    };
    view! {
        <p class="small-print">
            <a href=LICENCES on:click=save_own_copy>
                {t!("settings-licences")}
            </a>
        </p>
    }
}

#[component]
fn Group(heading: String, settings: &'static [Setting]) -> impl IntoView {
    view! {
        <Section class="menus" heading>
            {settings.iter().map(|&setting| view! { <SettingMenu setting /> }).collect_view()}
        </Section>
    }
}
