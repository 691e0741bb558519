use super::Word;
use super::pack::{self, Pack, PackError};

/// The one-line clue for each answer.
#[derive(Debug)]
pub struct Clues {
    words: Vec<Box<str>>,
    clues: Vec<Box<str>>,
}

impl Clues {
    /// The clue for this word, if it is an answer.
    pub fn of(&self, word: &Word) -> Option<&str> {
        let spelling = word.dictionary_form()?;
        let index = self.words.binary_search_by(|word| (**word).cmp(&spelling)).ok()?;
        self.clues.get(index).map(|clue| &**clue)
    }
}

impl Pack for Clues {
    fn unpack(text: &str) -> Result<Self, PackError> {
        let [words, clues] = pack::sections(text)?;
        Ok(Self { words: pack::words(words)?, clues: clues.split('\t').map(Box::from).collect() })
    }
}
