//! What a guesser can see of an English word.

use std::ops::RangeInclusive;

use super::latin::{Latin, LetterSet};
use crate::words::Letter;

const LONGEST: usize = 15;

/// Where a letter stands in a word: bit 0 is the first place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(pub u16);

impl Places {
    /// The letter is not in the word.
    pub const NONE: Self = Self(0);

    /// Where this letter stands in a lower-case spelling.
    pub fn of(letter: Letter, spelling: &str) -> Self {
        Latin::of(letter).map_or(Self::NONE, |letter| Self::of_latin(letter, spelling))
    }

    pub(crate) fn of_latin(letter: Latin, spelling: &str) -> Self {
        let (mut places, mut place) = (0, 1);
        for &byte in spelling.as_bytes() {
            places |= if byte == letter.byte() { place } else { 0 };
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
    /// Lower-case letters, and 0 for a blank.
    shown: [u8; LONGEST],
    tried: LetterSet,
}

impl Pattern {
    /// The lengths that a pattern may have, which are those of the dictionary's words.
    pub const LENGTHS: RangeInclusive<usize> = 2..=LONGEST;

    /// A word of which only the length is known, if that is one of [`Self::LENGTHS`].
    pub fn blank(length: usize) -> Option<Self> {
        let blank = Self { length, shown: [0; LONGEST], tried: LetterSet::default() };
        Self::LENGTHS.contains(&length).then_some(blank)
    }

    /// What these guesses show of a lower-case spelling.
    pub(super) fn of(spelling: &str, tried: &[Letter]) -> Option<Self> {
        let show = |pattern: Self, &letter| pattern.with(letter, Places::of(letter, spelling));
        Some(tried.iter().fold(Self::blank(spelling.len())?, show))
    }

    /// The pattern once a letter has been found at these places. Only A to Z change it.
    #[must_use]
    pub fn with(mut self, letter: Letter, places: Places) -> Self {
        if let Some(letter) = Latin::of(letter) {
            self.tried = self.tried.with(letter);
            for place in (0..self.length).filter(|&place| places.contains(place)) {
                self.shown[place] = letter.byte();
            }
        }
        self
    }

    /// The letter at each place, or nothing for a blank.
    pub fn shown(self) -> impl ExactSizeIterator<Item = Option<Letter>> {
        (0..self.length).map(move |place| Latin::of_byte(self.shown[place]).map(Latin::letter))
    }

    /// The places still to be filled.
    pub fn blanks(self) -> Places {
        (0..self.length).filter(|&place| self.shown[place] == 0).fold(Places::NONE, Places::toggled)
    }

    /// Whether no blank is left.
    pub(crate) fn is_complete(self) -> bool {
        self.blanks() == Places::NONE
    }

    /// Whether this letter has been guessed.
    pub(crate) fn has_tried(self, letter: Letter) -> bool {
        Latin::of(letter).is_some_and(|letter| self.tried.contains(letter))
    }

    /// Whether this lower-case spelling could be the word.
    pub fn fits(&self, spelling: &str) -> bool {
        spelling.len() == self.length
            && spelling.bytes().zip(&self.shown).all(|(byte, &shown)| match Latin::of_byte(byte) {
                Some(letter) if shown == 0 => !self.tried.contains(letter),
                Some(_) => byte == shown,
                None => false,
            })
    }

    pub(crate) fn untried(self) -> LetterSet {
        self.tried.iter().fold(LetterSet::ALL, LetterSet::without)
    }
}
