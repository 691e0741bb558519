//! The ways to leave a game for another.

use std::sync::Arc;

use leptos::prelude::*;

use super::entry::{GameEntry, use_catalogue};
use super::last_setup::last_setup;
use super::launch::use_launch;
use crate::records::{GameSetup, Launch, Route, SavedGame};
use crate::ui::context::{Navigator, Storage, use_navigator, use_storage};

#[derive(Clone, Copy)]
pub struct Restart {
    game: &'static GameEntry,
    launch: StoredValue<Arc<Launch>>,
    navigator: Navigator,
    storage: Storage,
}

pub fn use_restart() -> Restart {
    let launch = use_launch();
    Restart {
        game: use_catalogue().game(launch.setup.mode),
        launch: StoredValue::new(launch),
        navigator: use_navigator(),
        storage: use_storage(),
    }
}

impl Restart {
    /// Starts a new game of the same kind or, after a daily, of the kind last played.
    pub fn new_game(self) {
        let setup = &self.launch.get_value().setup;
        self.with(if setup.mode.is_daily {
            last_setup(self.storage, self.game)
        } else {
            setup.afresh()
        });
    }

    /// Starts a game, giving this one up if the new one would otherwise resume it.
    pub fn with(self, next: GameSetup) {
        let current = self.launch.get_value();
        if current.puzzle_day().is_none() && Launch::from(next.clone()).slot() == current.slot() {
            SavedGame::discard(self.storage.store(), &current);
        }
        self.navigator.go(Route::Game(next));
    }

    /// Starts a fixed deal from its beginning, whatever was saved of it.
    pub fn start_over(self, launch: &Launch) {
        SavedGame::discard(self.storage.store(), launch);
        self.navigator.go(launch.route.clone());
    }
}
