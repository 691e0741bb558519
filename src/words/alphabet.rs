use super::{Letter, Word};
use crate::choice::choices;

choices! {
    /// How the on-screen keys for the Latin alphabet are arranged.
    pub enum KeyLayout {
        #[default]
        Qwerty = ("qwerty", "QWERTY"),
        Azerty = ("azerty", "AZERTY"),
        Qwertz = ("qwertz", "QWERTZ"),
        Alphabetical = ("abc", "A-Z"),
    }
}

type Rows = [&'static str; 3];

const GREEK: Rows = ["ΑΒΓΔΕΖΗΘ", "ΙΚΛΜΝΞΟΠ", "ΡΣΤΥΦΧΨΩ"];
const CYRILLIC: Rows = ["АБВГДЕЖЗИЙК", "ЛМНОПРСТУФХ", "ЦЧШЩЪЫЬЭЮЯ"];
const KEYS_IN_A_ROW: usize = 10;

impl KeyLayout {
    fn rows(self) -> Rows {
        match self {
            Self::Qwerty => ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
            Self::Azerty => ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
            Self::Qwertz => ["QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"],
            Self::Alphabetical => ["ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ"],
        }
    }
}

/// The keys needed to guess a word: all of each alphabet that it uses, so that they give nothing
/// away, and then any of its letters that those lack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(Vec<Vec<Letter>>);

impl Alphabet {
    /// The keys for this word.
    pub fn of(word: &Word, layout: KeyLayout) -> Self {
        let mut alphabet = Self(Vec::new());
        for script in [layout.rows(), GREEK, CYRILLIC] {
            let rows = Self(script.map(|row| row.chars().filter_map(Letter::new).collect()).into());
            if word.letters().any(|letter| rows.contains(letter)) {
                alphabet.0.extend(rows.0);
            }
        }
        // Sorted, because their order in the word would spell it out.
        let mut others = Vec::new();
        for letter in word.letters().filter(|&letter| !alphabet.contains(letter)) {
            if let Err(place) = others.binary_search(&letter) {
                others.insert(place, letter);
            }
        }
        alphabet.0.extend(others.chunks(KEYS_IN_A_ROW).map(<[Letter]>::to_vec));
        alphabet
    }

    /// The keys, row by row.
    pub fn rows(&self) -> &[Vec<Letter>] {
        &self.0
    }

    /// Whether there is a key for this letter.
    pub fn contains(&self, letter: Letter) -> bool {
        self.0.iter().any(|row| row.contains(&letter))
    }
}
