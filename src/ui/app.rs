//! What outlives a screen: the address, the settings, the word data and a duel's tally.

use std::cell::OnceCell;
use std::sync::{Mutex, PoisonError};

use leptos::prelude::*;
use recess::choice::Choice;
use recess::games::hangman::Duel;
use recess::records::{Address, AddressError, Occasion, Saved, Settings, Setup, Switch};
use recess::words::{Answers, Clues, DailyPool, Lexicon};

use super::loading::Loader;
use crate::browser::sound::{self, Cue};
use crate::browser::storage::store;
use crate::browser::{location, page};

thread_local! {
    static APP: OnceCell<App> = const { OnceCell::new() };
}

/// A reference, so that the many closures that hold it stay small.
pub type App = &'static Shared;

pub struct Shared {
    pub address: RwSignal<Result<Address, AddressError>>,
    pub settings: RwSignal<Settings>,
    /// The packs of answers that have been asked for, by name.
    answers: Mutex<Vec<(String, Loader<Answers>)>>,
    /// Owns those loaders, which must outlive the screen that first asks.
    root: Owner,
    pub dictionary: Loader<Lexicon>,
    pub clues: Loader<Clues>,
    /// Hangman’s, then Scramble’s.
    pub daily_pools: [Loader<DailyPool>; 2],
    pub duel: RwSignal<Duel>,
    pub is_storage_full: RwSignal<bool>,
    /// The id of the result whose ending was last shown.
    pub last_result: StoredValue<Option<String>>,
    /// The home page's markup, as the page came with it.
    pub home: String,
}

/// The app's state. It is made on the first call, which must come from the root of the page.
pub fn app() -> App {
    APP.with(|app| *app.get_or_init(|| Box::leak(Box::new(Shared::new()))))
}

impl Shared {
    fn new() -> Self {
        let app = Self {
            address: RwSignal::new(location::current()),
            settings: RwSignal::new(Settings::load(store())),
            answers: Mutex::default(),
            root: Owner::current().unwrap_or_default(),
            dictionary: Loader::for_pack("dictionary"),
            clues: Loader::for_pack("clues"),
            daily_pools: ["daily-hangman", "daily-scramble"].map(Loader::for_pack),
            duel: RwSignal::default(),
            is_storage_full: RwSignal::new(false),
            last_result: StoredValue::new(None),
            home: page::find(".home").map(|home| home.inner_html()).unwrap_or_default(),
        };
        app.apply_settings();
        app
    }

    pub fn answers(&self, pack: &str) -> Loader<Answers> {
        let mut known = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, loader)) = known.iter().find(|(name, _)| name == pack) {
            return *loader;
        }
        let loader = self.root.with(|| Loader::for_pack(pack));
        known.push((pack.into(), loader));
        loader
    }

    /// Opens a screen afresh, even if it is the one showing.
    pub fn go(&self, address: Address) {
        location::show(&address);
        self.address.set(Ok(address));
    }

    /// Leaves a game for a new one, giving it up if the new one would otherwise resume it.
    pub fn start_over(&self, current: &Occasion, next: Setup) {
        if current.puzzle_day().is_none() && Occasion::from(next.clone()).slot() == current.slot() {
            Saved::discard(store(), current);
        }
        self.go(Address::Game(next));
    }

    /// Follows a change to the store as a whole.
    pub fn reload_settings(&self) {
        self.settings.set(Settings::load(store()));
        self.apply_settings();
    }

    pub fn choose(&self, setting: &str, id: &str) {
        self.settings.update(|settings| {
            // A setting that cannot be saved still holds for this visit.
            let _ = settings.choose(setting, id, store());
        });
        self.apply_settings();
        if setting == "sound" {
            self.sound(Cue::Right);
        }
    }

    pub fn sound(&self, cue: Cue) {
        if self.settings.get_untracked().sound == Switch::On {
            sound::play(cue);
        }
    }

    fn apply_settings(&self) {
        let settings = self.settings.get_untracked();
        page::mark("data-theme", settings.theme.id());
        page::mark("data-motion", settings.motion.id());
    }
}
