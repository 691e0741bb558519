use super::{ClueTerms, Terms};
use crate::codec::{FormatError, Reader, Writer};
use crate::games::tape::WORDS;
use crate::records::token::{Purpose, seal, unseal};
use crate::records::{Merge, Route, Store, StoreError, Stored};
use crate::words::list::Entry;
use crate::words::{Language, Word};

const FILE_HEAD: &str = "This is a word list for Recess. To play it, open Recess, go to Word lists, and choose this file.";

/// A named list with its settings. It is stored and linked in the same form.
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

    /// Every stored list with its id, the latest made first.
    pub fn load_all(store: Store) -> Vec<(String, Self)> {
        let mut lists = store.get_all();
        lists.reverse();
        lists
    }

    /// The stored list with this id.
    pub fn load(store: Store, id: &str) -> Option<Self> {
        store.get(id)
    }

    /// Stores it under an id.
    ///
    /// # Errors
    /// As [`Store::write`].
    pub fn save(&self, store: Store, id: &str) -> Result<(), StoreError> {
        store.put(id, self)
    }

    /// Forgets the list with this id.
    pub fn delete(store: Store, id: &str) {
        store.delete::<Self>(id);
    }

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

    /// The address at which pupils play it.
    pub(crate) fn route(&self) -> Route {
        Route::List(self.token(self.terms.clues != ClueTerms::LeftOut))
    }

    /// Its address as a file, for a list too long for a link.
    pub fn to_file(&self) -> String {
        format!("{FILE_HEAD}\n{}\n", self.route())
    }

    /// The address in such a file, if this is one.
    pub(crate) fn route_in(file: &[u8]) -> Option<Route> {
        Route::parse(Self::fragment_in(file)?, &[], str::to_owned).ok()
    }

    /// What follows the head of such a file.
    pub(crate) fn fragment_in(file: &[u8]) -> Option<&str> {
        std::str::from_utf8(file.strip_prefix(FILE_HEAD.as_bytes())?).ok().map(str::trim)
    }

    /// Reads the token of its address.
    ///
    /// # Errors
    /// With what is wrong with it.
    pub fn parse(token: &str) -> Result<Self, FormatError> {
        let digits = unseal(Purpose::List, token)?;
        let mut reader = Reader::new(&digits);
        let terms = Terms {
            game: reader.choice()?,
            clock: reader.choice()?,
            picture: reader.choice()?,
            clues: reader.choice()?,
            order: reader.choice()?,
            anagrams: reader.choice()?,
            accents: reader.choice()?,
        };
        let entries = reader.list(WORDS, |reader| {
            let word = Word::parse(&reader.text()?).map_err(|_| FormatError::Damaged)?;
            Ok(Entry { word, clue: reader.clue()? })
        })?;
        let name = reader.text()?;
        let language =
            reader.postscript()?.map_or(Some(Language::ENGLISH), |tag| Language::parse(&tag));
        reader.finish()?;
        let language = language.filter(|_| !entries.is_empty()).ok_or(FormatError::Damaged)?;
        Ok(Self { name, entries, terms }.in_language(language))
    }

    fn token(&self, has_clues: bool) -> String {
        let (mut writer, terms) = (Writer::default(), self.terms);
        writer.choice(terms.game);
        writer.choice(terms.clock);
        writer.choice(terms.picture);
        writer.choice(terms.clues);
        writer.choice(terms.order);
        writer.choice(terms.anagrams);
        writer.choice(terms.accents);
        writer.count(self.entries.len());
        for Entry { word, clue } in &self.entries {
            writer.text(&word.to_string());
            writer.clue(clue.as_deref().filter(|_| has_clues));
        }
        // Last, so that its small letters do not lengthen the code of every capital.
        writer.text(&self.name.chars().take(Self::LONGEST_NAME).collect::<String>());
        if self.language() != Language::ENGLISH {
            writer.clue(Some(self.language().tag()));
        }
        seal(Purpose::List, &writer.finish())
    }
}

impl Stored for WordList {
    const KEY: &str = "list:";
    /// One that differs was edited on one device or both.
    const MERGE: Merge<Self> = Merge::KeepBoth;

    fn from_stored(_id: &str, token: &str) -> Option<Self> {
        Self::parse(token).ok()
    }

    fn to_stored(&self) -> String {
        self.token(true)
    }
}
