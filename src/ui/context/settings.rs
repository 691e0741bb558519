//! The player's settings.

use leptos::prelude::*;

use super::storage::Storage;
use crate::browser::page;
use crate::choice::Choice;
use crate::records::{Preference, Setting, Settings};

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
        storage.follow::<Setting>(move |_| current.reload());
        current
    }

    pub fn get(self) -> Settings {
        self.settings.get()
    }

    pub fn get_untracked(self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn choose(self, name: &str, id: &str) {
        let mut settings = self.get_untracked();
        self.storage.report(settings.choose(name, id, self.storage.store()));
        // One that a newer version has saved still holds for this visit.
        self.apply(settings);
    }

    /// This is followed like a signal.
    pub fn preference<P: Preference>(self) -> P {
        self.settings.track();
        P::load(self.storage.store())
    }

    pub fn prefer(self, preference: impl Preference) {
        self.storage.report(preference.save(self.storage.store()));
    }

    fn reload(self) {
        self.apply(Settings::load(self.storage.store()));
    }

    fn apply(self, settings: Settings) {
        self.settings.set(settings);
        page::mark("data-theme", settings.theme.id());
        page::mark("data-motion", settings.motion.id());
    }
}
