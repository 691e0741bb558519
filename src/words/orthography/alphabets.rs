use super::Orthography;
use crate::words::pack::{self, Pack, PackError};
use crate::words::{Language, Matching};

/// The rows of some languages' orthographies, the most spoken first.
#[derive(Debug)]
pub(crate) struct Alphabets(Vec<(Language, Box<str>)>);

impl Alphabets {
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.0.iter().map(|&(language, _)| language)
    }

    /// A script has a row of its own only where it is not its language's usual one.
    pub fn get(&self, language: Language, matching: Matching) -> Option<Orthography> {
        let row = |wanted| self.0.iter().find(|(known, _)| Some(*known) == wanted);
        let (_, row) = row(Some(language)).or_else(|| row(tag_of(language.tag(), '-')))?;
        Orthography::parse(row, matching)
    }

    pub(super) fn rows(&self) -> &[(Language, Box<str>)] {
        &self.0
    }
}

impl Pack for Alphabets {
    fn unpack(text: &str) -> Result<Self, PackError> {
        let row = |row: &str| Ok((tag_of(row, '\t').ok_or(PackError)?, row.into()));
        pack::lines(text)?.into_iter().map(row).collect::<Result<_, _>>().map(Self)
    }
}

fn tag_of(text: &str, end: char) -> Option<Language> {
    Language::parse(text.split(end).next()?)
}
