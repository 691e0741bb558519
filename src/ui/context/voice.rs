//! A language's voice on this device, if it has one.

use leptos::prelude::*;

use crate::browser::speech;
use crate::words::Language;
use crate::words::spelling::{Headword, sentence_for};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SpeechRate {
    Usual,
    Slow,
}

#[derive(Clone, Copy)]
pub struct Voice {
    language: Language,
    found: RwSignal<Option<speech::Voice>, LocalStorage>,
}

/// It falls silent with the calling component.
pub fn use_voice(language: Language) -> Voice {
    let found = RwSignal::new_local(speech::local_voice(language));
    StoredValue::new_local(speech::on_voices_changed(move || {
        found.set(speech::local_voice(language));
    }));
    on_cleanup(speech::hush);
    Voice { language, found }
}

impl Voice {
    /// This is followed like a signal.
    pub fn exists(self) -> bool {
        self.found.read().is_some()
    }

    /// Says this after whatever is being said.
    pub fn add(self, text: &str, rate: SpeechRate) {
        if let Some(voice) = &*self.found.read_untracked() {
            speech::say(voice, text, if rate == SpeechRate::Slow { 0.55 } else { 0.9 });
        }
    }

    /// Says a word just once, at once.
    pub fn say(self, typed: &str) {
        speech::hush();
        self.add(&Headword::read(typed, self.language).spoken(self.language), SpeechRate::Usual);
    }

    /// As a teacher would: the word, its sentence if the clue is one, and the word again.
    pub fn dictate(self, word: &Headword, clue: Option<&str>, rate: SpeechRate) {
        let (spoken, sentence) =
            (word.spoken(self.language), clue.and_then(|it| sentence_for(word, it)));
        for text in [Some(&spoken), sentence.as_ref(), Some(&spoken)].into_iter().flatten() {
            self.add(text, rate);
        }
    }
}
