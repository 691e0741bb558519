//! Words that have a picture as their clue.

use std::sync::Arc;

use super::orthography::Graphemes;
use super::pack::{self, Pack, PackError};
use super::speller::{IN_ANY_LANGUAGE, Speller};
use super::{Answer, Answers, Difficulty, Lexicon, Word};

/// A picture, as SVG.
pub(crate) struct Drawing(pub String);

impl Pack for Drawing {
    fn unpack(text: &str) -> Result<Self, PackError> {
        pack::sections(text).map(|[svg]| Self(svg.into()))
    }
}

/// The words, and their spellings in the same order, which is that of the spellings.
#[derive(Default)]
struct Pictured {
    words: Vec<(Word, String)>,
    spellings: Vec<String>,
}

impl Speller for Pictured {
    fn words(&self, spelling: &str) -> Vec<Word> {
        let place = self.spellings.binary_search_by(|it| it.as_str().cmp(spelling));
        place.map(|place| self.words[place].0.clone()).into_iter().collect()
    }

    fn pictures(&self) -> &[(Word, String)] {
        &self.words
    }
}

impl Answers {
    /// Reads a language's picture words. The longer one is, the harder it counts as.
    pub(crate) fn of_pictures(text: &str, graphemes: Graphemes) -> Result<Self, PackError> {
        let (language, text) = IN_ANY_LANGUAGE(text)?;
        let [cells, blocked, unsightly] = pack::sections(text)?;
        let (mut cells, mut pictured) = (cells.split('\t'), Pictured::default());
        while let (Some(written), Some(picture)) = (cells.next(), cells.next()) {
            let word = match language.orthography() {
                Some(orthography) => orthography.read(written, graphemes),
                None => language.word(written),
            };
            if let Some(word) = word.filter(Word::can_be_mixed)
                && let Some(spelling) = word.dictionary_form()
                && let Err(place) = pictured.spellings.binary_search(&spelling)
            {
                pictured.spellings.insert(place, spelling);
                pictured.words.insert(place, (word, picture.into()));
            }
        }
        let pictured = Arc::new(pictured);
        let speller: Arc<dyn Speller> = pictured.clone();
        let answer = |(spelling, (word, _)): (&String, &(Word, _))| {
            let level = match word.tiles().len() {
                ..=5 => Difficulty::Easy,
                6..=7 => Difficulty::Normal,
                _ => Difficulty::Hard,
            };
            Answer::new(spelling, [level; 2], &speller)
        };
        let all = pictured.spellings.iter().zip(&pictured.words).map(answer).collect();
        Self::new(all, Lexicon::from_sections(["", blocked, unsightly], speller)?)
    }

    /// The name of a word's picture.
    pub(crate) fn picture_of(&self, word: &Word) -> Option<&str> {
        let mut pictures = self.lexicon().speller.pictures().iter();
        let text = word.to_string();
        pictures.find(|(own, _)| own.to_string() == text).map(|(_, picture)| picture.as_str())
    }

    /// The word for a picture.
    pub(crate) fn word_for(&self, picture: &str) -> Option<&Word> {
        let mut pictures = self.lexicon().speller.pictures().iter();
        pictures.find(|(_, own)| own == picture).map(|(word, _)| word)
    }
}
