//! Letters as small numbers, since the solvers handle millions of them.

use crate::words::{Letter, Matching};

/// A letter's place among some [`Codes`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Code(u8);

impl Code {
    pub const COUNT: usize = u64::BITS as usize;

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Numbers the characters of spellings: a to z first, and then others as they are met.
#[derive(Clone, Debug, Default)]
pub(crate) struct Codes(Vec<char>);

impl Codes {
    const LATIN: u8 = 26;

    pub fn get(&self, character: char) -> Option<Code> {
        match u8::try_from(character) {
            Ok(byte @ b'a'..=b'z') => Some(Code(byte - b'a')),
            _ => (Self::LATIN..).zip(&self.0).find(|it| *it.1 == character).map(|it| Code(it.0)),
        }
    }

    /// Nothing for what is no letter, or once all the codes are taken.
    pub fn add(&mut self, character: char) -> Option<Code> {
        self.get(character).or_else(|| {
            let has_room = usize::from(Self::LATIN) + self.0.len() < Code::COUNT;
            self.0.extend(Matching::Exact.letter(character).and(has_room.then_some(character)));
            self.get(character)
        })
    }

    pub fn of(&self, letter: Letter) -> Option<Code> {
        self.get(letter.spelled())
    }

    pub fn letter(&self, Code(code): Code) -> Letter {
        let other = code.checked_sub(Self::LATIN).map(|place| self.0[usize::from(place)]);
        Matching::Exact
            .letter(other.unwrap_or_else(|| (b'a' + code).into()))
            .expect("only letters are added")
    }

    /// Those of the letters that pass a test.
    pub fn such_that(&self, passes: impl Fn(Letter) -> bool) -> LetterSet {
        let all = (0..).take(usize::from(Self::LATIN) + self.0.len()).map(Code);
        all.filter(|&code| passes(self.letter(code))).fold(LetterSet::default(), LetterSet::with)
    }
}

/// A set of [`Code`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LetterSet(u64);

impl LetterSet {
    pub fn contains(self, letter: Code) -> bool {
        self.0 & (1 << letter.0) != 0
    }

    pub fn with(self, letter: Code) -> Self {
        Self(self.0 | (1 << letter.0))
    }

    pub fn without(self, letter: Code) -> Self {
        Self(self.0 & !(1 << letter.0))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    /// In the order of their codes.
    pub fn iter(self) -> Letters {
        Letters(self.0)
    }
}

/// The letters of a [`LetterSet`].
pub(crate) struct Letters(u64);

impl Iterator for Letters {
    type Item = Code;

    #[expect(clippy::cast_possible_truncation, reason = "a bit's place is at most 64")]
    fn next(&mut self) -> Option<Code> {
        let first = Code(self.0.trailing_zeros() as u8);
        self.0 &= self.0.checked_sub(1)?;
        Some(first)
    }
}
