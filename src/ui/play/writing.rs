//! What a word game asks of a language other than English. `language/typing.rs` answers, so that an
//! English first move need not wait for that code.

use std::sync::Arc;

use leptos::prelude::*;

use crate::words::{KeyLayout, Letter, Orthography, Word};

/// Takes a letter that has been typed.
pub type Offer = Arc<dyn Fn(Letter) + Send + Sync>;
/// Takes a character that has been typed.
pub type Typist = Box<dyn Fn(char) + Send + Sync>;

pub struct Keys {
    pub rows: Vec<Vec<Letter>>,
    /// What a player should know about them.
    pub note: String,
}

#[derive(Clone, Copy)]
pub struct Writing {
    pub(super) orthography: StoredValue<Orthography>,
    pub(super) letters: fn(Self, char) -> Vec<Letter>,
    pub(super) keys: fn(Self, &Word, &[&Word], KeyLayout) -> Keys,
    pub(super) typist: fn(Self, Offer) -> Typist,
}

impl Writing {
    /// The letters of a word that typing this character stands for.
    pub fn letters(writing: Option<Self>, word: &Word, character: char) -> Vec<Letter> {
        match word.language().and(writing) {
            Some(writing) => (writing.letters)(writing, character),
            None => Vec::from_iter(word.matching().letter(character)),
        }
    }

    pub fn alphabet(self) -> Vec<Letter> {
        self.orthography.read_value().alphabet().into()
    }

    /// The keys for one word of a deal.
    pub fn keys(self, word: &Word, deal: &[&Word], layout: KeyLayout) -> Keys {
        (self.keys)(self, word, deal, layout)
    }

    /// Offers each letter as soon as it is clear that no more of it is to be typed.
    pub fn typist(self, offer: Offer) -> Typist {
        (self.typist)(self, offer)
    }
}
