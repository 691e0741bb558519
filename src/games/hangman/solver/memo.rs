//! Remembers positions, since the same guesses in another order lead to the same one.

use crate::games::hangman::codes::LetterSet;

/// Names a position exactly, within one search: its words are all those that agree with any one
/// of them on every letter that is not open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key {
    open: LetterSet,
    word_and_lives: u64,
}

impl Key {
    pub fn new(lowest_id: usize, open: LetterSet, lives: u8) -> Self {
        Self { open, word_and_lives: ((lowest_id as u64) << 34) | u64::from(lives) }
    }
}

/// How many words a position loses.
#[derive(Clone, Copy, Debug)]
pub(super) enum Losses {
    Exactly(usize),
    AtLeast(usize),
}

/// A table of fixed size, in which a newcomer evicts whatever had its slot.
#[derive(Clone, Debug)]
pub(super) struct Memo(Vec<(Key, Losses)>);

impl Memo {
    pub fn new(slots: usize) -> Self {
        Self(vec![(Key::default(), Losses::AtLeast(0)); slots.next_power_of_two()])
    }

    /// The position's losses, if they are known exactly or known to reach `bound`.
    pub fn recall(&self, key: Key, bound: usize) -> Option<usize> {
        match self.0[self.slot(key)] {
            (kept, _) if kept != key => None,
            (_, Losses::Exactly(lost)) => Some(lost),
            (_, Losses::AtLeast(lost)) => (lost >= bound).then_some(lost),
        }
    }

    pub fn keep(&mut self, key: Key, losses: Losses) {
        let slot = self.slot(key);
        self.0[slot] = (key, losses);
    }

    /// Fibonacci hashing.
    fn slot(&self, key: Key) -> usize {
        let bits = key.word_and_lives ^ key.open.bits().rotate_left(u8::BITS);
        let mixed = (bits ^ (bits >> 29)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed >> 32) as usize & (self.0.len() - 1)
    }
}
