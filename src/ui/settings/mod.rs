//! The settings screen. A choice takes effect and is saved as it is made.

mod links;

use leptos::prelude::*;

use self::links::LinkSettings;
use super::components::{Page, SLOT, Section, Sentence, Setting, SettingMenu};
use super::messages::t;
use crate::browser::location;

#[component]
pub fn SettingsScreen() -> impl IntoView {
    // recess.html stands alone, and holds the licence's text itself.
    let source = if location::is_file() {
        t!("settings-word-source").into_any()
    } else {
        view! { <a href="licence-of-words.txt">{t!("settings-word-source")}</a> }.into_any()
    };
    view! {
        <Page screen="settings" title=t!("settings-title")>
            <Group
                heading=t!("settings-look")
                settings=&[Setting::Theme, Setting::Sound, Setting::Motion]
            />
            <Group heading=t!("your-pace") settings=&[Setting::LongerClocks, Setting::MoveByMove] />
            <Group
                heading=t!("settings-controls")
                settings=&[Setting::KeyLayout, Setting::Pad, Setting::LetterKeys]
            />
            <Group heading=t!("hangman") settings=&[Setting::Picture, Setting::Allowance] />
            {location::is_file().then(LinkSettings)}
            <p class="small-print">
                <Sentence text=t!("settings-credits", source = SLOT)>{source}</Sentence>
            </p>
        </Page>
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
