//! The lists that come with the app, which `build/lists.rs` packs.

use super::list::Entry;
use super::pack::{self, Pack, PackError};
use super::{Language, Word};

/// In the order of their shelves' names, and then as each shelf has them.
#[derive(Debug)]
pub(crate) struct ReadyMade(pub Vec<ReadyList>);

#[derive(Debug)]
pub(crate) struct ReadyList {
    pub shelf: String,
    pub id: String,
    pub title: String,
    /// Each clue is a sentence that holds its word.
    pub entries: Vec<Entry>,
}

impl Pack for ReadyMade {
    fn unpack(text: &str) -> Result<Self, PackError> {
        let lists = pack::lines(text)?.into_iter().map(ReadyList::parse);
        lists.collect::<Option<_>>().map(Self).ok_or(PackError)
    }
}

impl ReadyList {
    fn parse(line: &str) -> Option<Self> {
        let cells: Vec<&str> = line.split('\t').collect();
        let ([shelf, id, title], rows) = cells.split_first_chunk()?;
        let entry = |&[word, sentence]: &[&str; 2]| {
            let word = Word::typed_in(Language::ENGLISH, word).ok()?;
            Some(Entry { word, clue: Some(sentence.into()) })
        };
        let entries = rows.as_chunks().0.iter().map(entry).collect::<Option<_>>()?;
        Some(Self { shelf: (*shelf).into(), id: (*id).into(), title: (*title).into(), entries })
    }
}
