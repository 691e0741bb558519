//! A store in memory, and quick ways to fill it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use recess::games::Session;
use recess::games::hangman::{Deal, Hangman, Move};
use recess::records::{
    Backend, Day, Finished, Moment, Occasion, Setup, Store, StoreError, Summary, Tape,
};
use recess::words::{Letter, Word};

#[derive(Default)]
pub struct MemoryStorage {
    values: RefCell<BTreeMap<String, String>>,
    /// In characters of keys and values together.
    room: Option<usize>,
    pub held: RefCell<Vec<String>>,
    /// How often its keys have been listed.
    pub listings: Cell<usize>,
}

impl MemoryStorage {
    pub fn with_room(room: usize) -> Self {
        Self { room: Some(room), ..Self::default() }
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.values.borrow().clone()
    }
}

impl Backend for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let mut values = self.values.borrow_mut();
        let others = values.iter().filter(|entry| entry.0 != key);
        let used = || others.map(|(key, value)| key.len() + value.len()).sum::<usize>();
        if self.room.is_some_and(|room| used() + key.len() + value.len() > room) {
            return Err(StoreError::Full);
        }
        values.insert(key.into(), value.into());
        Ok(())
    }

    fn hold(&self, key: &str, _: &str) {
        self.held.borrow_mut().push(key.into());
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.listings.set(self.listings.get() + 1);
        self.values.borrow().keys().rev().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

/// Noon, so many days after Monday 7 December 2026.
pub fn noon(days: u32) -> Moment {
    let day = Day::new(2026, 12, 7).unwrap().plus(days);
    Moment { day, millis: u64::from(day.number() - Day::EPOCH.number()) * 86_400_000 + 43_200_000 }
}

pub fn occasion(path: &str) -> Occasion {
    Setup::from_path(path).unwrap().into()
}

/// A game whose word is CAT.
pub fn hangman(guesses: &str) -> Session<Hangman> {
    let mut session = Session::new(Deal::of_word(Word::parse("cat").unwrap()));
    for letter in guesses.chars().filter_map(Letter::new) {
        session.play(Move::Guess(letter));
    }
    session
}

pub fn keep<G: Summary>(
    storage: &MemoryStorage,
    occasion: &Occasion,
    session: &Session<G>,
    now: Moment,
) -> Finished {
    let mut result = Finished::of(session, occasion, now.day);
    result.keep(Store(storage), occasion, &Tape::of(session), now, 7);
    result
}

pub fn keep_hangman(storage: &MemoryStorage, day: u32, guesses: &str) -> Finished {
    keep(storage, &occasion("hangman"), &hangman(guesses), noon(day))
}
