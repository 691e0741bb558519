//! The player's settings.

use leptos::prelude::*;

use super::storage::Storage;
use crate::browser::page;
use crate::choice::Choice;
use crate::records::Settings;

#[derive(Clone, Copy)]
pub struct CurrentSettings {
    settings: RwSignal<Settings>,
    storage: Storage,
}

pub fn use_settings() -> CurrentSettings {
    expect_context()
}

impl CurrentSettings {
    pub fn new(storage: Storage) -> Self {
        let current = Self { settings: RwSignal::default(), storage };
        current.reload();
        current
    }

    pub fn get(self) -> Settings {
        self.settings.get()
    }

    pub fn get_untracked(self) -> Settings {
        self.settings.get_untracked()
    }

    /// Follows a change to the store as a whole.
    pub fn reload(self) {
        self.apply(Settings::load(self.storage.store()));
    }

    pub fn choose(self, name: &str, id: &str) {
        let mut settings = self.get_untracked();
        // A setting that cannot be saved still holds for this visit.
        let _ = settings.choose(name, id, self.storage.store());
        self.apply(settings);
    }

    fn apply(self, settings: Settings) {
        self.settings.set(settings);
        page::mark("data-theme", settings.theme.id());
        page::mark("data-motion", settings.motion.id());
    }
}
