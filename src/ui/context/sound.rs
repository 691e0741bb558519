//! Sound, for those who have turned it on.

use leptos::prelude::*;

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
    /// Keeps the speaker ready, for as long as the calling component lasts.
    pub fn wake_on_gestures(self) {
        StoredValue::new_local(sound::on_gesture(move || self.wake()));
    }

    pub fn is_on(self) -> bool {
        self.0.get().sound == Switch::On
    }

    /// Turning it on is answered with a sound.
    pub fn switch(self, position: Switch) {
        self.0.choose("sound", position.id());
        self.wake();
        self.play(Cue::Right);
    }

    pub fn play(self, cue: Cue) {
        if self.0.get_untracked().sound == Switch::On {
            sound::play(cue);
        }
    }

    fn wake(self) {
        if self.0.get_untracked().sound == Switch::On {
            sound::wake();
        }
    }
}
