//! What a word game needs to know of its language.

use leptos::prelude::*;

use crate::browser::graphemes;
use crate::words::{Letter, Orthography, Word, WordError};

/// The orthography of the game on the screen. English has none.
#[derive(Clone, Copy)]
pub struct Writing(pub(super) Option<StoredValue<Orthography>>);

pub fn use_writing() -> Writing {
    use_context().unwrap_or(Writing(None))
}

impl Writing {
    /// Nothing for a word that was set before words had languages.
    pub fn of<T>(self, word: &Word, look: impl FnOnce(&Orthography) -> T) -> Option<T> {
        Some(look(&word.language().and(self.0)?.read_value()))
    }

    /// The letters of a word that typing this character stands for.
    pub fn letters(self, word: &Word, character: char) -> Vec<Letter> {
        let own = self.of(word, |orthography| orthography.letters(character));
        own.unwrap_or_else(|| Vec::from_iter(word.matching().letter(character)))
    }

    /// A word that a player has typed.
    pub fn read(self, text: &str) -> Result<Word, WordError> {
        let word = Word::parse(text)?;
        Ok(self.0.and_then(|own| own.read_value().read(text, graphemes)).unwrap_or(word))
    }
}

/// Draws the picture of whichever word is up. Only a game of picture words has one in its context.
#[derive(Clone, Copy)]
pub struct Illustration(pub(super) fn(Memo<Word>) -> AnyView);

impl Illustration {
    pub fn of(word: Memo<Word>) -> Option<AnyView> {
        use_context().map(|Self(draw)| draw(word))
    }
}
