//! In Turkish, i and ı are two letters, whose capitals are İ and I.

use super::reading::Reader;
use crate::choice::choices;

/// Letters that few other languages have.
pub const SIGNS: [char; 6] = ['ı', 'İ', 'ğ', 'Ğ', 'ş', 'Ş'];

choices! {
    /// The capital of i.
    pub enum Capital {
        #[default]
        Plain = ("plain", "I, as in English"),
        Dotted = ("dotted", "İ, as in Turkish"),
    }
}

impl Capital {
    pub fn ask(reader: &mut Reader, guess: Self) -> Self {
        reader.choose("capital", "The capital of i is", guess)
    }

    /// The word, ready to be put in capitals.
    pub fn apply(self, word: &str) -> String {
        if self == Self::Dotted { word.replace('i', "İ") } else { word.into() }
    }
}
