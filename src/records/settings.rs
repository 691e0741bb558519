//! The player's preferences. Each has its own key, so two tabs never undo each other's changes.

use super::{Mode, Setup, Store, StoreError};
use crate::choice::{choices, form};
use crate::games::hangman::Allowance;
use crate::games::{Ease, Stretch};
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
            store.read(&format!("setting:{name}"), |id| settings.set(name, id));
        }
        settings
    }

    /// The pace that the player asks of a game.
    pub fn ease(self, setup: &Setup) -> Option<Ease> {
        match setup.mode {
            Mode::Hangman(_) | Mode::Scramble(_) => Some(Ease::Stretched(self.stretch)),
            Mode::Snake(_) => {
                (self.by_move == Switch::On && setup.can_wait()).then_some(Ease::ByMove)
            }
        }
    }

    /// Changes one setting and saves it. An unknown name or id changes nothing.
    ///
    /// # Errors
    /// If it could not be saved, in which case it still holds for this visit.
    pub fn choose(&mut self, name: &str, id: &str, store: Store) -> Result<(), StoreError> {
        self.set(name, id).map_or(Ok(()), |()| store.write(&format!("setting:{name}"), id))
    }
}
