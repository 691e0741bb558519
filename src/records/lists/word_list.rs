use super::{ClueTerms, Terms};
use crate::records::code::{Purpose, Reader, Writer, seal, unseal};
use crate::records::tape::WORDS;
use crate::records::{Address, FormatError, Link, Store, StoreError};
use crate::words::Word;
use crate::words::list::Entry;

pub const LISTS: &str = "list:";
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
    /// The longest link that common chat apps pass whole.
    pub const LONGEST_LINK: usize = 4_000;

    /// Every stored list with its id, the latest made first.
    pub fn load_all(store: Store) -> Vec<(String, Self)> {
        let mut lists =
            store.read_all(LISTS, |id, token| Some((id.into(), Self::parse(token).ok()?)));
        lists.reverse();
        lists
    }

    /// The stored list with this id.
    pub fn load(store: Store, id: &str) -> Option<Self> {
        store.read(&format!("{LISTS}{id}"), |token| Self::parse(token).ok())
    }

    /// Stores it under an id.
    ///
    /// # Errors
    /// As [`Store::write`].
    pub fn save(&self, store: Store, id: &str) -> Result<(), StoreError> {
        store.write(&format!("{LISTS}{id}"), &self.token(true))
    }

    /// Forgets the list with this id.
    pub fn delete(store: Store, id: &str) {
        store.remove(&format!("{LISTS}{id}"));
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
    pub fn address(&self) -> Address {
        Address::Linked(Link::List, self.token(self.terms.clues != ClueTerms::LeftOut))
    }

    /// That address as a file, for a list too long for a link.
    pub fn to_file(&self) -> String {
        format!("{FILE_HEAD}\n{}\n", self.address())
    }

    /// The address in such a file, if this is one.
    pub fn address_in(file: &[u8]) -> Option<Address> {
        let address = std::str::from_utf8(file.strip_prefix(FILE_HEAD.as_bytes())?).ok()?;
        Address::parse(address.trim(), str::to_owned).ok()
    }

    /// Reads the token of such an address.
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
        reader.finish()?;
        (!entries.is_empty()).then_some(Self { name, entries, terms }).ok_or(FormatError::Damaged)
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
        seal(Purpose::List, &writer.finish())
    }
}
