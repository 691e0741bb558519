use super::pack::{self, PackError};
use super::{Matching, Orthography, Word};

/// Goes between a pack's spellings and words on tiles. Without an orthography, the pack is English.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Speller {
    pub orthography: Option<Orthography>,
    /// The ways to write each spelling that hides an accent, between `=`, in the spellings' order.
    accented: Vec<Box<str>>,
}

impl Speller {
    /// Reads a pack's opening line, if it has one, and gives the rest.
    pub fn of_pack(text: &str) -> Result<(Self, &str), PackError> {
        let Some((header, rest)) = text.strip_prefix('@').and_then(|it| it.split_once('\n')) else {
            return Ok((Self::default(), text));
        };
        let orthography = Some(Orthography::parse(header, Matching::Loose).ok_or(PackError)?);
        let accented = pack::words(header.split('\t').nth(5).unwrap_or_default())?;
        Ok((Self { orthography, accented }, rest))
    }

    /// What a word is looked up by, if it is of this pack's language.
    pub fn spelling(&self, word: &Word) -> Option<String> {
        match &self.orthography {
            _ if word.language() != self.orthography.as_ref().map(Orthography::language) => None,
            Some(orthography) => orthography.word(&word.to_string())?.dictionary_form(),
            None => word.dictionary_form(),
        }
    }

    /// Each word that has this spelling, an answer first.
    pub fn words(&self, spelling: &str) -> Vec<Word> {
        let spelling_of = |forms: &str| self.word(forms.split('=').next()?)?.dictionary_form();
        let found =
            self.accented.binary_search_by(|it| spelling_of(it).as_deref().cmp(&Some(spelling)));
        let forms = found.map_or(spelling, |place| &self.accented[place]);
        forms.split('=').filter_map(|form| self.word(form)).collect()
    }

    pub fn word(&self, written: &str) -> Option<Word> {
        match &self.orthography {
            Some(orthography) => orthography.word(written),
            None => Word::parse(written).ok(),
        }
    }
}
