//! In Turkish, i and ı are two letters, whose capitals are İ and I.

use super::reading::Reader;
use super::{Answer, Topic};

/// Letters that few other languages have.
pub const SIGNS: [char; 6] = ['ı', 'İ', 'ğ', 'Ğ', 'ş', 'Ş'];

/// The capital of i.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Capital {
    Plain,
    Dotted,
}

impl From<Capital> for Answer {
    fn from(capital: Capital) -> Self {
        match capital {
            Capital::Plain => Self::PlainCapital,
            Capital::Dotted => Self::DottedCapital,
        }
    }
}

impl Capital {
    pub(super) fn ask(reader: &mut Reader, guess: Self) -> Self {
        reader.choose(Topic::Capital, &[Self::Plain, Self::Dotted], guess)
    }

    /// The word, ready to be put in capitals.
    pub fn apply(self, word: &str) -> String {
        if self == Self::Dotted { word.replace('i', "İ") } else { word.into() }
    }
}
