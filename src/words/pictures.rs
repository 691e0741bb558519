//! Words that have a picture as their clue.

use std::sync::Arc;

use super::orthography::Graphemes;
use super::pack::{self, Pack, PackError};
use super::speller::Speller;
use super::{Answer, Answers, Difficulty, Lexicon, Word};

/// A picture, as SVG.
pub(crate) struct Drawing(pub String);

impl Pack for Drawing {
    fn unpack(text: &str) -> Result<Self, PackError> {
        pack::sections(text).map(|[svg]| Self(svg.into()))
    }
}

impl Answers {
    /// Reads a language's picture words. The longer one is, the harder it counts as.
    pub(crate) fn of_pictures(text: &str, graphemes: Graphemes) -> Result<Self, PackError> {
        let (speller, text) = Speller::of_pack(text)?;
        let ([cells, blocked, unsightly], speller) = (pack::sections(text)?, Arc::new(speller));
        let (mut cells, mut all) = (cells.split('\t'), Vec::<Answer>::new());
        while let (Some(written), Some(picture)) = (cells.next(), cells.next()) {
            let word = match &speller.orthography {
                Some(orthography) => orthography.read(written, graphemes),
                None => Word::parse(written).ok(),
            };
            let word = word.filter(Word::can_be_mixed);
            let Some((spelling, word)) = word.and_then(|it| Some((it.dictionary_form()?, it)))
            else {
                continue;
            };
            let level = match word.tiles().len() {
                ..=5 => Difficulty::Easy,
                6..=7 => Difficulty::Normal,
                _ => Difficulty::Hard,
            };
            if let Err(place) = all.binary_search_by(|other| other.spelling().cmp(&spelling)) {
                let mut answer = Answer::new(&spelling, [level; 2], &speller);
                answer.pictured = Some((word, picture.into()));
                all.insert(place, answer);
            }
        }
        Self::new(all, Lexicon::from_sections(["", blocked, unsightly], speller)?)
    }

    /// The name of a word's picture.
    pub(crate) fn picture_of(&self, word: &Word) -> Option<&str> {
        self.pictured().find(|(own, _)| own == word).map(|(_, picture)| &**picture)
    }

    /// The word for a picture.
    pub(crate) fn word_for(&self, picture: &str) -> Option<&Word> {
        self.pictured().find(|(_, own)| **own == *picture).map(|(word, _)| word)
    }

    fn pictured(&self) -> impl Iterator<Item = &(Word, Box<str>)> {
        self.all().iter().filter_map(|answer| answer.pictured.as_ref())
    }
}
