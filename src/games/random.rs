use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

/// The seeded generator behind every deal.
///
/// A seed must deal the same game on every platform and in every version. `rand` promises that for
/// this generator's raw output but not for its ranges and shuffles, so those are written here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Xoshiro128PlusPlus);

impl Random {
    /// The generator for a seed.
    pub fn new(seed: u32) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed.into()))
    }

    /// The seed that some text stands for, where the same text must always meet the same luck.
    pub fn seed_of(text: impl Iterator<Item = char>) -> u32 {
        text.fold(0, |seed, character| seed.wrapping_mul(31).wrapping_add(character.into()))
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from 0 up to but not including `limit`, each equally likely; 0 if there is none.
    pub fn below(&mut self, limit: u32) -> u32 {
        let limit = limit.max(1);
        // Draws from the last, incomplete run of `limit` numbers would favour small results.
        let fair = u32::MAX - u32::MAX % limit;
        loop {
            let draw = self.0.next_u32();
            if draw < fair {
                return draw % limit;
            }
        }
    }

    /// An index into `length` items. Drawn in 32 bits, as `usize` differs between platforms.
    pub fn index(&mut self, length: usize) -> usize {
        self.below(u32::try_from(length).unwrap_or(u32::MAX)) as usize
    }

    /// One of the items, if there are any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.index(items.len())).copied()
    }

    /// Puts the items in a random order (Fisher and Yates).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
