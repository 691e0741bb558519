use super::letter::plain;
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
/// Past this, as in a list of Chinese, a word gets its own extra keys and only some of the rest.
const MOST_EXTRA_KEYS: usize = 40;

/// What each language adds to those three alphabets. A record holds guesses of these letters, so
/// a set may grow, but never shrink or move.
const LANGUAGES: [&str; 18] = [
    "ÁÉÍÑÓÚÜ",
    "ÄÖÜß",
    "ÀÂÆÇÈÉÊËÎÏÔŒÙÛÜŸ",
    "ÂÇĞİÎÖŞÛÜ",
    "ÀÈÉÌÒÙ",
    "ÀÁÂÃÇÉÊÍÓÔÕÚ",
    "ÄÅÆÖØ",
    "ĄĆĘŁŃÓŚŹŻ",
    "ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ",
    "ÂĂÎȘȚ",
    "ÁÆÐÉÍÓÖÚÝÞ",
    "ΆΈΉΊΌΎΏΪΫ",
    "Ё",
    "ЄІЇҐ",
    "ЂЈЉЊЋЏ",
    "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ",
    "אבגדהוזחטיךכלםמןנסעףפץצקרשת",
    "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",
];

impl KeyLayout {
    pub(super) fn rows(self) -> Rows {
        match self {
            Self::Qwerty => ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
            Self::Azerty => ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
            Self::Qwertz => ["QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"],
            Self::Alphabetical => ["ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ"],
        }
    }
}

/// The keys for some words that have no language. They give nothing away: a word gets all of each alphabet that it
/// uses, and all the extra letters of its list's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// Sorted, because their order in a word would spell it out.
    extras: Vec<Letter>,
}

impl Alphabet {
    /// The keys for these words.
    pub(crate) fn of(words: &[&Word]) -> Self {
        let mut alphabet = Self { extras: Vec::new() };
        words.iter().flat_map(|word| word.letters()).for_each(|letter| alphabet.add(letter));

        let matching = words.first().map(|word| word.matching()).unwrap_or_default();
        let mut unexplained = alphabet.extras.clone();
        loop {
            let explains = |language: &&str| {
                unexplained.iter().filter(|letter| language.contains(letter.as_char())).count()
            };
            let likeliest = LANGUAGES.into_iter().rev().max_by_key(explains);
            let Some(language) = likeliest.filter(|language| explains(language) > 0) else {
                return alphabet;
            };
            unexplained.retain(|letter| !language.contains(letter.as_char()));
            language.chars().filter_map(|each| matching.letter(each)).for_each(|l| alphabet.add(l));
        }
    }

    /// The keys for one of the words, row by row.
    pub fn rows(&self, word: &Word, layout: KeyLayout) -> Vec<Vec<Letter>> {
        let scripts = [layout.rows(), GREEK, CYRILLIC].into_iter().enumerate();
        let mut rows: Vec<Vec<Letter>> = scripts
            .filter(|&(script, _)| is_written_in(word, script))
            .flat_map(|(_, rows)| rows.map(|row| row.chars().filter_map(Letter::new).collect()))
            .collect();

        let stride = self.extras.len().div_ceil(MOST_EXTRA_KEYS);
        let is_offered = |&(place, letter): &(usize, Letter)| {
            place % stride == 0 || word.letters().any(|own| own == letter)
        };
        let extras: Vec<Letter> =
            self.extras.iter().copied().enumerate().filter(is_offered).map(|key| key.1).collect();
        let even_row = extras.len().div_ceil(extras.len().div_ceil(KEYS_IN_A_ROW).max(1));
        rows.extend(extras.chunks(even_row.max(1)).map(<[Letter]>::to_vec));
        rows
    }

    /// Whether this letter is a fair guess at one of the words. Where a word has a language, that is
    /// for its keys to say, which a record does not hold.
    pub(crate) fn suits(&self, word: &Word, letter: Letter) -> bool {
        match script(letter.as_char()) {
            _ if word.language().is_some() => true,
            Some(script) => is_written_in(word, script),
            None => self.extras.binary_search(&letter).is_ok(),
        }
    }

    fn add(&mut self, letter: Letter) {
        if let (None, Err(place)) = (script(letter.as_char()), self.extras.binary_search(&letter)) {
            self.extras.insert(place, letter);
        }
    }
}

impl Letter {
    /// Whether both are Latin, both Greek, both Cyrillic, or neither any of those.
    pub(crate) fn shares_alphabet(self, other: Self) -> bool {
        script(plain(self.as_char())) == script(plain(other.as_char()))
    }
}

/// Which of the Latin, Greek and Cyrillic alphabets has this capital, counted from 0.
fn script(capital: char) -> Option<usize> {
    ['A'..='Z', 'Α'..='Ω', 'А'..='Я'].iter().position(|letters| letters.contains(&capital))
}

fn is_written_in(word: &Word, wanted: usize) -> bool {
    let script_of = |capital| script(capital).or_else(|| script(plain(capital)));
    word.letters().any(|letter| script_of(letter.as_char()) == Some(wanted))
}

#[cfg(test)]
mod tests {
    use proptest::test_runner::{Config, RngSeed};
    use proptest::{prop_assert, prop_assert_eq, proptest};

    use super::{Alphabet, KeyLayout};
    use crate::choice::Choice;
    use crate::words::{Letter, Matching, Word};

    fn word(text: &str) -> Word {
        Word::parse(text).unwrap()
    }

    #[test]
    fn keys_are_whole_alphabets() {
        let keys =
            |text, layout| Alphabet::of(&[&word(text)]).rows(&word(text), layout).concat().len();
        for &layout in KeyLayout::ALL {
            assert_eq!(keys("café", layout), 26);
            let alphabet = Alphabet::of(&[&word("a")]).rows(&word("a"), layout).concat();
            assert!(('a'..='z').all(|key| alphabet.contains(&Letter::new(key).unwrap())));
        }
        assert_eq!([keys("ёж", KeyLayout::Qwerty), keys("λόγος", KeyLayout::Qwerty)], [32, 24]);
    }

    proptest! {
        #![proptest_config(Config {
            cases: 2_000,
            rng_seed: RngSeed::Fixed(2),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn any_word_has_a_key_for_each_letter_and_reads_back(text in "\\PC{0,20}") {
            if let Ok(word) = Word::parse(&text) {
                for &matching in Matching::ALL {
                    let word = word.clone().with_matching(matching);
                    let alphabet = Alphabet::of(&[&word]);
                    let keys = alphabet.rows(&word, KeyLayout::default()).concat();
                    prop_assert!(word.letters().all(|letter| keys.contains(&letter)));
                    prop_assert!(keys.iter().all(|&key| alphabet.suits(&word, key)));
                }
                prop_assert_eq!(Word::parse(&word.to_string()), Ok(word));
            }
        }
    }
}
