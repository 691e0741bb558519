use super::Terms;
use super::assignment::FILE_HEAD;
use crate::records::Route;
use crate::words::Language;
use crate::words::list::Entry;

/// A named list with its settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    /// What the teacher calls it.
    pub name: String,
    /// Its words.
    pub entries: Vec<Entry>,
    /// How it is played.
    pub terms: Terms,
}

impl WordList {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 60;
    /// The longest link that makes a code which phones can read from a projector.
    pub const LONGEST_SMALL_CODE: usize = 400;
    /// The longest that they can read from a code that fills the screen.
    pub const LONGEST_CODE: usize = 900;
    /// The longest link that is safe to post in Google Classroom, which takes 2,024 characters.
    pub(crate) const LONGEST_POSTED_LINK: usize = 2_000;
    /// The longest link that common chat apps pass whole.
    pub const LONGEST_LINK: usize = 4_000;

    /// The language of its words. A list from before there were languages counts as English.
    pub(crate) fn language(&self) -> Language {
        self.entries.first().and_then(|entry| entry.word.language()).unwrap_or(Language::ENGLISH)
    }

    #[must_use]
    pub(crate) fn in_language(self, language: Language) -> Self {
        let marked = |entry: Entry| Entry { word: entry.word.in_language(language), ..entry };
        Self { entries: self.entries.into_iter().map(marked).collect(), ..self }
    }

    /// Whether any word has a clue.
    pub fn has_clues(&self) -> bool {
        self.entries.iter().any(|entry| entry.clue.is_some())
    }

    /// Whether any of these words is in it.
    pub fn shares_a_word_with(&self, entries: &[Entry]) -> bool {
        entries.iter().any(|entry| self.entries.iter().any(|own| own.word == entry.word))
    }

    /// The address in a file that an assignment was saved as, if this is one.
    pub(crate) fn route_in(file: &[u8]) -> Option<Route> {
        Route::parse(Self::fragment_in(file)?, &[], str::to_owned).ok()
    }

    /// What follows the head of such a file.
    pub(crate) fn fragment_in(file: &[u8]) -> Option<&str> {
        std::str::from_utf8(file.strip_prefix(FILE_HEAD.as_bytes())?).ok().map(str::trim)
    }
}
