//! What a guesser can see of a word.

use std::ops::RangeInclusive;

use crate::words::{Letter, Matching, Word};

pub(super) const LONGEST: usize = 15;
/// More than any game has guesses.
const MOST_TRIED: usize = 40;
const BLANK: char = '\0';

/// Where a letter stands in a word: bit 0 is the first place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(pub u16);

impl Places {
    /// The letter is not in the word.
    pub const NONE: Self = Self(0);

    /// Where this letter stands in a lower-case spelling.
    pub fn of(letter: Letter, spelling: &str) -> Self {
        Self::where_is(&letter.spelled(), spelling.chars())
    }

    pub(super) fn where_is<T: PartialEq>(wanted: &T, word: impl Iterator<Item = T>) -> Self {
        let (mut places, mut place) = (0, 1);
        for letter in word {
            places |= if letter == *wanted { place } else { 0 };
            place <<= 1;
        }
        Self(places)
    }

    /// Whether this place, counted from 0, is one of them.
    pub fn contains(self, place: usize) -> bool {
        self.0 & Self::bit(place) != 0
    }

    /// The same, with this place added if it was absent and removed if not.
    #[must_use]
    pub fn toggled(self, place: usize) -> Self {
        Self(self.0 ^ Self::bit(place))
    }

    /// How many places there are.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    fn bit(place: usize) -> u16 {
        if place < u16::BITS as usize { 1 << place } else { 0 }
    }
}

/// A word's length, the letters tried, and where they were found.
///
/// ```
/// # use recess::games::hangman::{Pattern, Places};
/// # use recess::words::Letter;
/// let mut pattern = Pattern::blank(3).unwrap();
/// for letter in "tes".chars().filter_map(Letter::new) {
///     pattern = pattern.with(letter, Places::of(letter, "cat"));
/// }
/// assert!(pattern.fits("hot") && !pattern.fits("sit") && !pattern.fits("tot"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    length: usize,
    /// As a spelling has them.
    shown: [char; LONGEST],
    /// In order, and then blanks.
    tried: [char; MOST_TRIED],
    /// Whether it takes only the letters A to Z.
    is_english: bool,
}

impl Pattern {
    /// The lengths that a pattern may have, which are those of the dictionary's words.
    pub const LENGTHS: RangeInclusive<usize> = 2..=LONGEST;

    /// An English word of which only the length is known, if that is one of [`Self::LENGTHS`].
    pub fn blank(length: usize) -> Option<Self> {
        Self::of_length(length, true)
    }

    pub(crate) fn of_length(length: usize, is_english: bool) -> Option<Self> {
        let (shown, tried) = ([BLANK; LONGEST], [BLANK; MOST_TRIED]);
        Self::LENGTHS.contains(&length).then_some(Self { length, shown, tried, is_english })
    }

    /// What these guesses show of a word, if it is a plain one.
    pub(super) fn of(word: &Word, tried: &[Letter]) -> Option<Self> {
        let spelling = word.dictionary_form()?;
        let show = |pattern: Self, &letter| pattern.with(letter, Places::of(letter, &spelling));
        Some(
            tried
                .iter()
                .fold(Self::of_length(word.tiles().len(), word.language().is_none())?, show),
        )
    }

    /// The pattern once a letter has been found at these places. Only A to Z change an English one.
    #[must_use]
    pub fn with(mut self, letter: Letter, places: Places) -> Self {
        let character = letter.spelled();
        if self.takes(character) {
            let place = self.tried.iter().position(|&it| it == BLANK || it >= character);
            if let Some(place) = place.filter(|&place| self.tried[place] != character) {
                self.tried.copy_within(place..MOST_TRIED - 1, place + 1);
                self.tried[place] = character;
            }
            for place in (0..self.length).filter(|&place| places.contains(place)) {
                self.shown[place] = character;
            }
        }
        self
    }

    /// The letter at each place, or nothing for a blank.
    pub fn shown(self) -> impl ExactSizeIterator<Item = Option<Letter>> {
        (0..self.length).map(move |place| Matching::Exact.letter(self.shown[place]))
    }

    /// The places still to be filled.
    pub fn blanks(self) -> Places {
        Places::where_is(&BLANK, self.shown.into_iter().take(self.length))
    }

    /// Whether no blank is left.
    pub(crate) fn is_complete(self) -> bool {
        self.blanks() == Places::NONE
    }

    /// Whether this letter can still be guessed.
    pub(crate) fn is_untried(&self, letter: Letter) -> bool {
        self.is_open_to(letter.spelled())
    }

    /// Whether this lower-case spelling could be the word.
    pub fn fits(&self, spelling: &str) -> bool {
        // Counting bytes is quicker, and in English the same.
        let length = if self.is_english { spelling.len() } else { spelling.chars().count() };
        length == self.length
            && spelling.chars().zip(&self.shown).all(|(character, &shown)| match shown {
                BLANK => self.is_open_to(character),
                _ => character == shown,
            })
    }

    fn is_open_to(&self, character: char) -> bool {
        let mut tried = self.tried.iter().take_while(|&&it| it != BLANK);
        self.takes(character) && tried.all(|&it| it != character)
    }

    fn takes(&self, character: char) -> bool {
        character.is_ascii_lowercase() || !self.is_english && !character.is_ascii()
    }
}
