use std::sync::Arc;

use super::{Address, Occasion, Setup, Source};
use crate::records::lists::{Assignment, Lesson, Report, WordList};
use crate::records::{FormatError, Store, StoreError};
use crate::words::Word;

impl WordList {
    /// Every stored list with its id, the latest made first.
    pub fn load_all(store: Store) -> Vec<(String, Self)> {
        Assignment::load_all(store).into_iter().map(|(id, it)| (id, it.list)).collect()
    }

    /// The stored list with this id.
    pub fn load(store: Store, id: &str) -> Option<Self> {
        store.get(id).map(|Assignment { list, .. }| list)
    }

    /// Stores it under an id.
    ///
    /// # Errors
    /// As [`Store::write`].
    pub fn save(&self, store: Store, id: &str) -> Result<(), StoreError> {
        let plan = store.get(id).map(|Assignment { plan, .. }| plan).unwrap_or_default();
        store.put(id, &Assignment { list: self.clone(), plan })
    }

    /// Forgets the list with this id.
    pub fn delete(store: Store, id: &str) {
        store.delete::<Assignment>(id);
    }

    /// Reads the token of its address.
    ///
    /// # Errors
    /// With what is wrong with it.
    pub fn parse(token: &str) -> Result<Self, FormatError> {
        Ok(Assignment::parse(token)?.list)
    }

    /// The address at which pupils play it.
    pub fn address(&self) -> Address {
        Address::of(Assignment::from(self.clone()).route())
    }

    /// Its address as a file, for a list too long for a link.
    pub fn to_file(&self) -> String {
        Assignment::from(self.clone()).to_file()
    }

    /// The address in a [file](Self::to_file), if this is one.
    pub fn address_in(file: &[u8]) -> Option<Address> {
        Address::parse(Self::fragment_in(file)?, str::to_owned).ok()
    }
}

impl Report {
    /// The address that holds it.
    pub fn address(&self) -> Address {
        Address::of(self.route())
    }
}

impl Lesson {
    /// The lesson for a list.
    pub fn new(list: WordList, teams: Option<usize>) -> Self {
        Self::of(list.into(), teams)
    }

    /// The occasion of playing it, at an address.
    pub fn held_at(self, address: Address) -> Occasion {
        Occasion { address, setup: Setup::of(self.setup()), source: Source::Lesson(Arc::new(self)) }
    }

    /// The list of just these words, to practise.
    pub fn practice(&self, words: &[&Word]) -> WordList {
        const ENDING: &str = " (practice)";
        let name = self.list.name.trim_end_matches(ENDING).chars();
        let name: String = name.take(WordList::LONGEST_NAME - ENDING.len()).collect();
        let entries = self.list.entries.iter().filter(|entry| words.contains(&&entry.word));
        WordList {
            name: name + ENDING,
            entries: entries.cloned().collect(),
            terms: self.list.terms,
        }
    }
}
