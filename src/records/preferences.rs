//! The settings that [`Settings`](super::Settings), being closed, has no field for. They are stored
//! as its own are.

use super::{Setting, Store, StoreError};
use crate::choice::{Choice, choices};

pub trait Preference: Choice {
    /// Its name in storage.
    const NAME: &str;

    /// An id from a later version gives the default, and is left as it is.
    fn load(store: Store) -> Self {
        store.get(Self::NAME).and_then(|Setting(id)| Self::from_id(&id)).unwrap_or_default()
    }

    fn save(self, store: Store) -> Result<(), StoreError> {
        store.put(Self::NAME, &Setting(self.id().into()))
    }
}

choices! {
    /// The look of a lone player's snake.
    pub enum Skin {
        #[default]
        Green = ("green", "Green"),
        Berry = ("berry", "Berry"),
        Tiger = ("tiger", "Tiger"),
        Coral = ("coral", "Coral"),
        Golden = ("golden", "Golden"),
    }
}

choices! {
    /// The look of Snake's board.
    pub enum Ground {
        #[default]
        Lawn = ("lawn", "Lawn"),
        Beach = ("beach", "Beach"),
        Space = ("space", "Space"),
        Ice = ("ice", "Ice"),
    }
}

choices! {
    /// A Hangman picture that takes the place of the chosen [`Picture`](super::Picture).
    pub enum PrizePicture {
        #[default]
        None = ("none", "None"),
        Cat = ("cat", "Cat"),
        Sandcastle = ("sandcastle", "Sandcastle"),
        Dragon = ("dragon", "Dragon"),
    }
}

choices! {
    /// Whether a phone shakes as the snake eats and crashes.
    pub enum Vibration {
        Off = ("off", "Off"),
        #[default]
        On = ("on", "On"),
    }
}

impl Preference for Skin {
    const NAME: &str = "skin";
}

impl Preference for Ground {
    const NAME: &str = "ground";
}

impl Preference for PrizePicture {
    const NAME: &str = "prize_picture";
}

impl Preference for Vibration {
    const NAME: &str = "vibration";
}
