//! The menu for each of the player's settings, wherever it is offered.

use leptos::prelude::*;

use super::menu::Menu;
use super::prize_menu::{PictureMenu, SnakeLookMenus};
use crate::browser::{page, vibration};
use crate::choice::Choice;
use crate::records::{Preference, Settings, Vibration};
use crate::ui::context::{use_settings, use_sound};
use crate::ui::messages::{Label, labelled, number, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Sound,
    Motion,
    Picture,
    Allowance,
    KeyLayout,
    Pad,
    LongerClocks,
    MoveByMove,
    LetterKeys,
    SnakeLooks,
    Vibration,
}

struct Question {
    /// The setting's name in storage.
    name: &'static str,
    legend: String,
    answers: Vec<(String, String)>,
    chosen: &'static str,
}

impl Question {
    fn new<C: Choice + Label>(name: &'static str, legend: String, chosen: C) -> Self {
        Self { name, legend, answers: labelled::<C>(), chosen: chosen.id() }
    }

    /// For a choice whose ids are numbers, and so need no names.
    fn of_numbers<C: Choice>(name: &'static str, legend: String, chosen: C) -> Self {
        let answer = |&id: &&str| Some((id.into(), number(id.parse::<u32>().ok()?)));
        Self {
            name,
            legend,
            answers: C::IDS.iter().filter_map(answer).collect(),
            chosen: chosen.id(),
        }
    }
}

impl Setting {
    /// Nothing for one that has a menu of its own.
    fn question(self, now: Settings) -> Option<Question> {
        Some(match self {
            Self::Picture | Self::SnakeLooks | Self::Vibration => return None,
            Self::Theme => Question::new("theme", t!("setting-theme"), now.theme),
            Self::Sound => Question::new("sound", t!("setting-sound"), now.sound),
            Self::Motion => Question::new("motion", t!("setting-motion"), now.motion),
            Self::Allowance => {
                Question::of_numbers("allowance", t!("setting-allowance"), now.allowance)
            }
            Self::KeyLayout => Question::new("keys", t!("setting-keys"), now.keys),
            Self::Pad => Question::new("pad", t!("setting-pad"), now.pad),
            Self::LongerClocks => Question::new("stretch", t!("setting-stretch"), now.stretch),
            Self::MoveByMove => Question::new("by_move", t!("setting-by-move"), now.by_move),
            Self::LetterKeys => Question::new("letters", t!("setting-letters"), now.letters),
        })
    }

    /// What a player should know before changing it.
    fn note(self) -> Option<String> {
        match self {
            Self::LongerClocks => Some(t!("setting-stretch-note")),
            Self::MoveByMove => Some(t!("setting-by-move-note")),
            _ => None,
        }
    }
}

#[component]
pub fn SettingMenu(
    setting: Setting,
    /// Takes the setting's name and the answer's id. Without it, a choice is saved as it is made.
    #[prop(optional, into)]
    on_pick: Option<Callback<(&'static str, String)>>,
) -> impl IntoView {
    let (settings, sound) = (use_settings(), use_sound());
    let Some(Question { name, legend, answers, .. }) = setting.question(settings.get_untracked())
    else {
        return match setting {
            Setting::Picture => PictureMenu().into_any(),
            Setting::SnakeLooks => SnakeLookMenus().into_any(),
            _ => VibrationMenu().into_any(),
        };
    };
    let chosen = Signal::derive(move || {
        setting.question(settings.get()).map_or("", |it| it.chosen).to_owned()
    });
    let on_pick = move |id: String| match (on_pick, setting) {
        (Some(on_pick), _) => on_pick.run((name, id)),
        (None, Setting::Sound) => sound.switch(Choice::from_id(&id).unwrap_or_default()),
        (None, _) => settings.choose(name, &id),
    };
    let menu = view! { <Menu name legend answers chosen on_pick /> };
    match setting.note() {
        Some(note) => view! { <div>{menu} <p class="menu-note">{note}</p></div> }.into_any(),
        None => menu.into_any(),
    }
}

/// Desktop browsers offer vibration too, with nothing to shake.
#[component]
fn VibrationMenu() -> impl IntoView {
    let (settings, answers) = (use_settings(), labelled::<Vibration>());
    let chosen = Signal::derive(move || settings.preference::<Vibration>().id().to_owned());
    let on_pick = move |id: String| settings.prefer(Vibration::from_id(&id).unwrap_or_default());
    (vibration::is_offered() && page::is_touch_screen()).then(|| {
        view! { <Menu name=Vibration::NAME legend=t!("setting-vibration") answers chosen on_pick /> }
    })
}
