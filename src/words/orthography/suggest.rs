//! Which language some words are most likely in.

use super::{Alphabets, jamo};
use crate::words::pack::{self, Pack, PackError};
use crate::words::{Language, Word};

/// The first words of a list say as much as all of them.
const SAMPLE: usize = 100;
/// What a known word counts for, and an unknown letter against. English has a point for any word.
const WEIGHT: usize = 10;

/// Each language's answers, picture words and ready-made lists, in lower case and in order.
#[derive(Debug)]
pub(crate) struct KnownWords(Vec<(Language, Vec<Box<str>>)>);

impl Alphabets {
    /// The language that lacks the fewest of their letters, and the most spoken in a tie.
    pub fn suggest(&self, words: &[&Word]) -> Language {
        self.likeliest(words, &|_| 0)
    }

    /// The same, with a point for each word that a language is known to have.
    pub fn suggest_knowing(&self, words: &[&Word], known: &KnownWords) -> Language {
        let texts: Vec<String> = words
            .iter()
            .take(SAMPLE)
            .map(|word| word.to_string().replace('İ', "I").to_lowercase())
            .collect();
        self.likeliest(words, &|language| {
            let own =
                known.0.iter().find(|(known, _)| *known == language).map_or(&[][..], |it| &it.1);
            // The last of its parts, as a noun may follow its article.
            let nouns = texts.iter().filter_map(|text| text.rsplit([' ', '\'']).next());
            let found = nouns.filter(|noun| own.binary_search_by(|it| (**it).cmp(noun)).is_ok());
            let plain =
                texts.iter().filter(|text| language == Language::ENGLISH && text.is_ascii());
            WEIGHT * found.count() + plain.count()
        })
    }

    fn likeliest(&self, words: &[&Word], points: &dyn Fn(Language) -> usize) -> Language {
        let mut characters = Vec::new();
        for tile in words.iter().take(SAMPLE).flat_map(|word| word.tiles()) {
            let first = tile.letter().and(tile.face().chars().flat_map(jamo).next());
            characters.extend(first.filter(|it| !characters.contains(it)));
        }
        let score = |(language, row): &&(Language, Box<str>)| {
            WEIGHT * characters.iter().filter(|&&it| row.contains(it)).count() + points(*language)
        };
        self.rows().iter().rev().max_by_key(score).map_or(Language::ENGLISH, |row| row.0)
    }
}

impl Pack for KnownWords {
    fn unpack(text: &str) -> Result<Self, PackError> {
        let row = |line: &str| {
            let (tag, words) = line.split_once(' ').ok_or(PackError)?;
            Ok((Language::parse(tag).ok_or(PackError)?, pack::words(words)?))
        };
        pack::lines(text)?.into_iter().map(row).collect::<Result<_, _>>().map(Self)
    }
}
