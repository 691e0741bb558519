//! The player's settings.

use leptos::prelude::*;

use super::storage::Storage;
use crate::browser::page;
use crate::choice::Choice;
use crate::records::{Aids, Preference, Setting, Settings};
use crate::words::Language;

/// The names of two settings in storage.
pub const INTERFACE_LANGUAGE: &str = "interface_language";
pub const WORDS_LANGUAGE: &str = "words_language";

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

    /// This is followed like a signal.
    pub fn aids(self) -> Aids {
        self.settings.track();
        Aids::load(self.storage.store())
    }

    /// Whether any were ever chosen. This is followed like a signal.
    pub fn may_have_aids(self) -> bool {
        self.settings.track();
        self.storage.store().has::<Setting>(Aids::NAME)
    }

    pub fn choose_aids(self, aids: Aids) {
        self.storage.report(aids.save(self.storage.store()));
    }

    pub fn interface_language(self) -> Language {
        self.language(INTERFACE_LANGUAGE, Language::is_spoken)
    }

    pub fn words_language(self) -> Language {
        self.language(WORDS_LANGUAGE, Language::is_full)
    }

    pub fn choose_language(self, name: &str, language: Language) {
        self.storage.save(name, &Setting(language.tag().into()));
    }

    fn language(self, name: &str, is_offered: fn(Language) -> bool) -> Language {
        let chosen = self.storage.store().get(name).and_then(|Setting(tag)| Language::parse(&tag));
        chosen
            .filter(|&it| is_offered(it) && page::includes(it))
            .unwrap_or_else(|| page::preferred(is_offered))
    }

    pub fn reload(self) {
        self.apply(Settings::load(self.storage.store()));
    }

    fn apply(self, settings: Settings) {
        self.settings.set(settings);
        page::mark("data-theme", settings.theme.id());
        page::mark("data-motion", settings.motion.id());
    }
}
