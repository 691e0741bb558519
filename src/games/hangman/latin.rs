//! The letters A to Z as small numbers, since the solvers handle millions of them.

use crate::words::Letter;

/// One of the letters that the English word data uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Latin(u8);

impl Latin {
    pub const COUNT: usize = 26;

    pub fn of(letter: Letter) -> Option<Self> {
        Self::of_byte(u8::try_from(letter.as_char()).ok()?.to_ascii_lowercase())
    }

    /// Reads a byte of a lower-case spelling.
    pub fn of_byte(byte: u8) -> Option<Self> {
        if byte.is_ascii_lowercase() { Some(Self(byte - b'a')) } else { None }
    }

    pub fn byte(self) -> u8 {
        b'a' + self.0
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn letter(self) -> Letter {
        Letter::new(self.byte().into()).expect("a to z are letters")
    }
}

/// A set of [`Latin`] letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LetterSet(u32);

impl LetterSet {
    pub const ALL: Self = Self((1 << Latin::COUNT) - 1);

    pub fn of(spelling: &str) -> Self {
        spelling.bytes().filter_map(Latin::of_byte).fold(Self::default(), Self::with)
    }

    pub fn contains(self, letter: Latin) -> bool {
        self.0 & (1 << letter.0) != 0
    }

    pub fn with(self, letter: Latin) -> Self {
        Self(self.0 | (1 << letter.0))
    }

    pub fn without(self, letter: Latin) -> Self {
        Self(self.0 & !(1 << letter.0))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    /// In alphabetical order.
    pub fn iter(self) -> Letters {
        Letters(self.0)
    }
}

/// The letters of a [`LetterSet`].
pub(crate) struct Letters(u32);

impl Iterator for Letters {
    type Item = Latin;

    #[expect(clippy::cast_possible_truncation, reason = "a bit's place is under 32")]
    fn next(&mut self) -> Option<Latin> {
        let first = Latin(self.0.trailing_zeros() as u8);
        self.0 &= self.0.checked_sub(1)?;
        Some(first)
    }
}
