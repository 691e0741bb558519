use super::entry::{GameEntry, use_catalogue};
use crate::browser::location;
use crate::records::Route;
use crate::records::{Day, Finished, GameSetup, Launch, SavedGame};
use crate::ui::context::{Storage, use_settings};
use crate::words::Language;

/// Each game's daily, in the language that the address names, or else that of the player's words.
pub fn use_dailies() -> Vec<(&'static GameEntry, GameSetup)> {
    let named =
        Route::parameter(&location::fragment(), "lang").and_then(|tag| Language::parse(&tag));
    let language =
        named.filter(|it| it.is_full()).unwrap_or_else(|| use_settings().words_language());
    let dailies = use_catalogue().dailies();
    dailies.map(|(game, mode)| (game, GameSetup::new(mode).in_language(language))).collect()
}

/// How a day's puzzle stands.
#[derive(Clone, PartialEq)]
pub enum DailyProgress {
    Fresh,
    Begun,
    Done(Finished),
}

impl DailyProgress {
    pub fn of(storage: Storage, daily: &GameSetup, day: Day) -> Self {
        let Some(saved) = SavedGame::load(storage.store(), &Launch::daily(daily, day)) else {
            return Self::Fresh;
        };
        saved
            .result
            .and_then(|id| Finished::load(storage.store(), &id))
            .map_or(Self::Begun, Self::Done)
    }

    pub fn result(&self) -> Option<&Finished> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }
}
