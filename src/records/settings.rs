//! The player's preferences. Each has its own key, so two tabs never undo each other's changes.

use super::{Store, StoreError, Stored};
use crate::choice::{choices, form};
use crate::games::Stretch;
use crate::games::hangman::Allowance;
use crate::words::KeyLayout;

choices! {
    /// Paper or chalkboard.
    pub enum Theme {
        #[default]
        System = ("system", "Match device"),
        Light = ("light", "Light"),
        Dark = ("dark", "Dark"),
    }
}

choices! {
    /// Whether things flip, shake and burst.
    pub enum Motion {
        #[default]
        System = ("system", "Match device"),
        Full = ("full", "Full"),
        Reduced = ("reduced", "Reduced"),
    }
}

choices! {
    /// What Hangman's bad guesses draw.
    pub enum Picture {
        #[default]
        Gallows = ("gallows", "Gallows"),
        Balloons = ("balloons", "Balloons"),
        Snowman = ("snowman", "Snowman"),
    }
}

choices! {
    /// Where letter keys count, which matters to someone who speaks to their device.
    pub enum Reach {
        #[default]
        Screen = ("screen", "Anywhere in a game"),
        Focus = ("focus", "Only on the word or board"),
    }
}

choices! {
    /// Something that is off until asked for.
    pub enum Switch {
        #[default]
        Off = ("off", "Off"),
        On = ("on", "On"),
    }
}

form! {
    /// Everything on the settings screen.
    pub struct Settings {
        theme: Theme = "Theme",
        sound: Switch = "Sound",
        motion: Motion = "Motion",
        picture: Picture = "Hangman picture",
        allowance: Allowance = "Bad guesses allowed",
        keys: KeyLayout = "Key layout",
        pad: Switch = "On-screen pad for Snake",
        stretch: Stretch = "Clocks in the word games",
        by_move: Switch = "Snake move by move",
        letters: Reach = "Letter keys act",
    }
}

impl Settings {
    /// The saved settings, with defaults for the rest.
    pub fn load(store: Store) -> Self {
        let mut settings = Self::default();
        for name in Self::NAMES {
            store.get_as(name, |Setting(id)| settings.set(name, &id));
        }
        settings
    }

    /// Changes one setting and saves it. An unknown name or id changes nothing.
    ///
    /// # Errors
    /// If it could not be saved, in which case it still holds for this visit.
    pub fn choose(&mut self, name: &str, id: &str, store: Store) -> Result<(), StoreError> {
        self.set(name, id).map_or(Ok(()), |()| store.put(name, &Setting(id.into())))
    }
}

/// The id of what was chosen for one setting, stored under the setting's name.
pub struct Setting(pub(crate) String);

impl Stored for Setting {
    const KEY: &str = "setting:";

    fn from_stored(_name: &str, id: &str) -> Option<Self> {
        Some(Self(id.into()))
    }

    fn to_stored(&self) -> String {
        self.0.clone()
    }
}
