//! Reads rows that only spaces could divide: `ice cream`, or `cat dog bird`.

use super::reading::Reader;
use super::row::Row;
use super::{Answer, ListError, Topic, is_most, names, tidy};
use crate::words::Word;

/// What a row of one cell with spaces in it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Phrase,
    Words,
}

impl From<Spacing> for Answer {
    fn from(spacing: Spacing) -> Self {
        match spacing {
            Spacing::Phrase => Self::OnePhrase,
            Spacing::Words => Self::SeveralWords,
        }
    }
}

pub fn take_entries(body: &[&Row], reader: &mut Reader) -> Result<(), ListError> {
    match choose(body, reader) {
        Spacing::Phrase => body.iter().try_for_each(|row| {
            reader.add(row.line, row.texts().next().unwrap_or(row.whole()), "")
        }),
        Spacing::Words => body.iter().try_for_each(|row| {
            row.lead().split(' ').try_for_each(|word| reader.add(row.line, word, ""))
        }),
    }
}

fn choose(body: &[&Row], reader: &mut Reader) -> Spacing {
    let least_words = if body.len() == 1 { 2 } else { 3 };
    let is_spaced = |row: &&&Row| tidy::count_words(row.lead()) >= least_words && !row.is_marked;
    if !is_most(body.iter().filter(is_spaced).count(), body.len()) {
        return Spacing::Phrase;
    }
    let is_list = |row: &&&Row| {
        let text = row.lead();
        text.chars().count() > Word::MAX_CHARACTERS
            || tidy::count_words(text) > least_words && !names::has_linking_word(text)
    };
    let are_lists = is_most(body.iter().filter(is_list).count(), body.len());
    let guess = if are_lists { Spacing::Words } else { Spacing::Phrase };
    reader.choose(Topic::Spaces, &[Spacing::Phrase, Spacing::Words], guess)
}
