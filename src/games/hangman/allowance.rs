use crate::choice::Choice;

/// How many bad guesses lose a word: 4 to 12, and usually 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance(u8);

impl Allowance {
    const FEWEST: u8 = 4;
    pub(super) const MOST: u8 = 12;

    /// The number of bad guesses.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl Default for Allowance {
    fn default() -> Self {
        Self(7)
    }
}

impl Choice for Allowance {
    const ALL: &'static [Self] =
        &[Self(4), Self(5), Self(6), Self(7), Self(8), Self(9), Self(10), Self(11), Self(12)];
    const IDS: &'static [&'static str] = &["4", "5", "6", "7", "8", "9", "10", "11", "12"];
    const LABELS: &'static [&'static str] = Self::IDS;

    fn index(self) -> usize {
        (self.0 - Self::FEWEST).into()
    }
}
