//! Sound, for those who have turned it on.

use super::settings::{CurrentSettings, use_settings};
use crate::browser::sound::{self, Cue};
use crate::choice::Choice;
use crate::records::Switch;

#[derive(Clone, Copy)]
pub struct Sound(CurrentSettings);

pub fn use_sound() -> Sound {
    Sound(use_settings())
}

impl Sound {
    pub fn is_on(self) -> bool {
        self.0.get().sound == Switch::On
    }

    /// Turning it on is answered with a sound.
    pub fn switch(self, position: Switch) {
        self.0.choose("sound", position.id());
        self.play(Cue::Right);
    }

    pub fn play(self, cue: Cue) {
        if self.0.get_untracked().sound == Switch::On {
            sound::play(cue);
        }
    }
}
