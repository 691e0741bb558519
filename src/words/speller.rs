//! Goes between a pack's spellings and words on tiles.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::pack::{self, Pack, PackError};
use super::{Language, Matching, Orthography, Word};

pub(crate) trait Speller: Send + Sync + RefUnwindSafe {
    /// English has none.
    fn orthography(&self) -> Option<&Orthography> {
        None
    }

    /// What a word is looked up by, if it is of this pack's language.
    fn spelling(&self, word: &Word) -> Option<String> {
        word.dictionary_form().filter(|_| word.language().is_none())
    }

    /// Each word that has this spelling, an answer first.
    fn words(&self, spelling: &str) -> Vec<Word> {
        Vec::from_iter(self.word(spelling))
    }

    fn word(&self, written: &str) -> Option<Word> {
        Word::parse(written).ok()
    }

    /// Picture words, each with the name of its picture.
    fn pictures(&self) -> &[(Word, String)] {
        &[]
    }
}

impl dyn Speller {
    /// The same as its words' [`Word::language`].
    pub(crate) fn language(&self) -> Option<Language> {
        self.orthography().map(Orthography::language)
    }
}

impl fmt::Debug for dyn Speller {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.language().fmt(formatter)
    }
}

/// Finds a pack's speller, and gives it with the rest of the pack.
pub(crate) type Opener = fn(&str) -> Result<(Arc<dyn Speller>, &str), PackError>;

/// A pack of words, which may be in any language.
pub(crate) trait Spelled: Pack {
    fn open(text: &str, opener: Opener) -> Result<Self, PackError>;
}

struct English;

impl Speller for English {}

/// For a pack that is known to be English, which then needs none of the code below.
pub(crate) const IN_ENGLISH: Opener = |text| Ok((Arc::new(English), text));

/// Goes by the pack's opening line, which only English lacks.
pub(crate) const IN_ANY_LANGUAGE: Opener = |text| {
    let Some((header, rest)) = text.strip_prefix('@').and_then(|it| it.split_once('\n')) else {
        return IN_ENGLISH(text);
    };
    let orthography = Orthography::parse(header, Matching::Loose).ok_or(PackError)?;
    let accented = pack::words(header.split('\t').nth(5).unwrap_or_default())?;
    Ok((Arc::new(OtherLanguage { orthography, accented }), rest))
};

struct OtherLanguage {
    orthography: Orthography,
    /// The ways to write each spelling that hides an accent, between `=`, in the spellings' order.
    accented: Vec<Box<str>>,
}

impl Speller for OtherLanguage {
    fn orthography(&self) -> Option<&Orthography> {
        Some(&self.orthography)
    }

    fn spelling(&self, word: &Word) -> Option<String> {
        let is_own = word.language() == Some(self.orthography.language());
        is_own.then(|| self.word(&word.to_string()))??.dictionary_form()
    }

    fn words(&self, spelling: &str) -> Vec<Word> {
        let spelling_of = |forms: &str| self.word(forms.split('=').next()?)?.dictionary_form();
        let found =
            self.accented.binary_search_by(|it| spelling_of(it).as_deref().cmp(&Some(spelling)));
        let forms = found.map_or(spelling, |place| &self.accented[place]);
        forms.split('=').filter_map(|form| self.word(form)).collect()
    }

    fn word(&self, written: &str) -> Option<Word> {
        self.orthography.word(written)
    }
}
