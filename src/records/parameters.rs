//! Reads and writes a [`Setup`] as the parameters of an address.

use super::address::excerpt;
use super::{AddressError, Day, Mode, Setup};
use crate::choice::Choice;
use crate::games::snake::Level;
use crate::words::{Category, Word};

const MOST_WORDS: usize = 1_000;

impl Setup {
    /// Takes one parameter of an address. An unknown name changes nothing.
    ///
    /// # Errors
    /// If the parameter cannot take that value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), AddressError> {
        if name == "words" {
            self.words = parse_words(value)?;
            return Ok(());
        }
        self.set_simple(name, value).map_err(|expected| bad_value(name, value, expected))
    }

    /// Fails with a description of what the parameter takes.
    fn set_simple(&mut self, name: &str, value: &str) -> Result<(), String> {
        match (name, &mut self.mode) {
            ("mode", Mode::Hangman(mode)) => *mode = choose(value)?,
            ("mode", Mode::Scramble(mode)) => *mode = choose(value)?,
            ("mode", Mode::Snake(mode)) => *mode = choose(value)?,
            ("difficulty", _) => self.difficulty = Some(choose(value)?),
            ("clock", _) => self.clock = Some(choose(value)?),
            ("size", _) => self.size = Some(choose(value)?),
            ("speed", _) => self.speed = Some(choose(value)?),
            ("category", _) if value.is_empty() => self.category = None,
            ("category", _) => {
                let known = || one_of(&Category::all().map(Category::id).collect::<Vec<_>>());
                self.category = Some(Category::from_id(value).ok_or_else(known)?);
            }
            ("level", _) => {
                let level = value.parse().ok().filter(|level| (1..=Level::COUNT).contains(level));
                self.level =
                    Some(level.ok_or_else(|| format!("a number from 1 to {}", Level::COUNT))?);
            }
            ("rival", _) if value.is_empty() => self.rival = None,
            ("rival", _) => self.rival = Some(choose(value)?),
            ("date", _) => self.date = Some(Day::parse(value).ok_or("a date such as 2026-12-25")?),
            ("seed", _) => {
                self.seed = Some(value.parse().map_err(|_| "a whole number below 4294967296")?);
            }
            _ => {}
        }
        Ok(())
    }

    /// What was asked for, as [`Self::set`] takes it.
    pub(super) fn parameters(&self) -> impl Iterator<Item = (&'static str, String)> {
        let words: Vec<String> = self.words.iter().map(Word::to_string).collect();
        let is_classic = Mode::CLASSICS.contains(&self.mode);
        [
            ("mode", (!is_classic).then(|| self.mode.id().into())),
            ("difficulty", self.difficulty.map(|choice| choice.id().into())),
            ("category", self.category.map(|choice| choice.id().into())),
            ("clock", self.clock.map(|choice| choice.id().into())),
            ("size", self.size.map(|choice| choice.id().into())),
            ("speed", self.speed.map(|choice| choice.id().into())),
            ("level", self.level.map(|level| level.to_string())),
            ("rival", self.rival.map(|choice| choice.id().into())),
            ("date", self.date.map(|date| date.to_string())),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("words", (!words.is_empty()).then(|| words.join(","))),
        ]
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)))
    }
}

fn choose<C: Choice>(id: &str) -> Result<C, String> {
    C::from_id(id).ok_or_else(|| one_of(C::IDS))
}

fn one_of(ids: &[&str]) -> String {
    format!("one of: {}", ids.join(", "))
}

fn bad_value(name: &str, value: &str, expected: String) -> AddressError {
    AddressError::BadValue { name: name.into(), value: excerpt(value), expected }
}

fn parse_words(list: &str) -> Result<Vec<Word>, AddressError> {
    let texts = || list.split(',').map(str::trim).filter(|text| !text.is_empty());
    if !(1..=MOST_WORDS).contains(&texts().count()) {
        let expected = format!("from 1 to {MOST_WORDS} words, with commas between them");
        return Err(bad_value("words", list, expected));
    }
    texts()
        .map(|text| Word::parse(text).map_err(|error| AddressError::BadWord(excerpt(text), error)))
        .collect()
}
