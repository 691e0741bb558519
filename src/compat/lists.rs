use std::sync::Arc;

use super::{Address, Occasion, Setup, Source};
use crate::records::lists::{Lesson, Report, WordList};
use crate::words::Word;

impl WordList {
    /// The address at which pupils play it.
    pub fn address(&self) -> Address {
        Address::of(self.route())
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
    /// The occasion of playing it, at an address.
    pub fn held_at(self, address: Address) -> Occasion {
        Occasion { address, setup: Setup::of(self.setup()), source: Source::Lesson(Arc::new(self)) }
    }

    /// The list of just these words, to practise.
    pub fn practice(&self, words: &[&Word]) -> WordList {
        const ENDING: &str = " (practice)";
        let name = self.list.name.trim_end_matches(ENDING).chars();
        let name: String = name.take(WordList::LONGEST_NAME - ENDING.len()).collect();
        self.practice_named(words, name + ENDING)
    }
}
