use std::sync::Arc;

use super::pack::{self, Pack, PackError};
use super::speller::{IN_ANY_LANGUAGE, Opener, Spelled, Speller};
use super::{Letter, Word};

/// The one-line clue for each answer.
#[derive(Debug)]
pub struct Clues {
    words: Vec<Box<str>>,
    texts: Vec<Box<str>>,
    unfit: Vec<Box<str>>,
    speller: Arc<dyn Speller>,
}

impl Clues {
    /// Whether a review may mention this word. The dictionary accepts some that it should not.
    pub fn may_show(&self, word: &Word) -> bool {
        let spelling = Letter::spell(word.letters());
        let is_form_of = |stem: &str| {
            let ending = spelling.strip_prefix(stem.strip_suffix('e').unwrap_or(stem));
            ending.is_some_and(|ending| {
                ["", "e", "s", "es", "ed", "er", "ers", "ing"].contains(&ending)
            })
        };
        !self.unfit.iter().any(|stem| is_form_of(stem))
    }

    /// The clue for this word, if it is an answer.
    pub fn of(&self, word: &Word) -> Option<&str> {
        let spelling = self.speller.spelling(word)?;
        let index = self.words.binary_search_by(|word| (**word).cmp(&spelling)).ok()?;
        self.texts.get(index).map(|clue| &**clue)
    }
}

impl Pack for Clues {
    fn unpack(text: &str) -> Result<Self, PackError> {
        Self::open(text, IN_ANY_LANGUAGE)
    }
}

impl Spelled for Clues {
    fn open(text: &str, opener: Opener) -> Result<Self, PackError> {
        let (speller, text) = opener(text)?;
        let [words, clues, unfit] = pack::sections(text)?;
        Ok(Self {
            words: pack::words(words)?,
            texts: clues.split('\t').map(Box::from).collect(),
            unfit: pack::words(unfit)?,
            speller,
        })
    }
}
