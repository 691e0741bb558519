use super::pack::{self, Pack, PackError};
use super::speller::{IN_ANY_LANGUAGE, Opener, Spelled, Speller};
use super::{Category, Word};

/// A word of a daily puzzle, with all that a dealer would otherwise look up. So no edit to the
/// word lists can change the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DailyWord {
    /// The answer.
    pub word: Word,
    /// Its topic, if it has one.
    pub category: Option<Category>,
    /// Its tiles, as they first lie.
    pub mixed: Word,
    /// The other words that count.
    pub anagrams: Vec<Word>,
}

/// The frozen words of one game's dailies, from a language's `daily` folder.
#[derive(Debug)]
pub struct DailyPool {
    /// A day's first word comes from the first of these, its second from the second, and so on.
    wheels: Vec<Vec<DailyWord>>,
}

impl DailyPool {
    /// The words of the day with this number. Each wheel turns one place a day.
    pub(crate) fn words(&self, day: u32) -> impl Iterator<Item = &DailyWord> {
        self.wheels.iter().map(move |wheel| &wheel[day as usize % wheel.len()])
    }
}

impl Pack for DailyPool {
    fn unpack(text: &str) -> Result<Self, PackError> {
        Self::open(text, IN_ANY_LANGUAGE)
    }
}

impl Spelled for DailyPool {
    fn open(text: &str, opener: Opener) -> Result<Self, PackError> {
        let (speller, text) = opener(text)?;
        let rows = pack::lines(text)?;
        let wheel = |rows: &[&str]| {
            let words: Option<Vec<_>> = rows.iter().map(|row| parse_row(row, &*speller)).collect();
            words.filter(|words| !words.is_empty()).ok_or(PackError)
        };
        Ok(Self { wheels: rows.split(|row| row.is_empty()).map(wheel).collect::<Result<_, _>>()? })
    }
}

fn parse_row(row: &str, speller: &dyn Speller) -> Option<DailyWord> {
    let mut cells = row.split('\t');
    let word = speller.word(cells.next()?)?;
    let category = cells.next().and_then(Category::from_id);
    let mixed = cells.next().map_or_else(|| Some(word.clone()), |it| speller.word(it))?;
    let anagrams = cells.map(|it| speller.word(it)).collect::<Option<_>>()?;
    Some(DailyWord { word, category, mixed, anagrams })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::words::{Answers, DailyPool, Lexicon, Pack};

    macro_rules! pack {
        ($name:literal) => {
            Pack::unpack(include_str!(concat!(env!("OUT_DIR"), "/words/", $name, ".txt"))).unwrap()
        };
    }

    fn pools() -> [DailyPool; 2] {
        [pack!("daily-hangman"), pack!("daily-scramble")]
    }

    /// Adding or dropping a row would move every other day's word.
    #[test]
    fn the_pools_keep_their_sizes() {
        let sizes = pools().map(|pool| pool.wheels.iter().map(Vec::len).collect::<Vec<_>>());
        assert_eq!(sizes, [vec![1_096], vec![367, 373, 379, 383, 389]]);
    }

    #[test]
    fn every_daily_word_is_fit_and_comes_once_in_its_pool() {
        let (answers, dictionary): (Answers, Lexicon) = (pack!("answers"), pack!("dictionary"));
        let mut seen = BTreeSet::new();
        for daily in pools().iter().flat_map(|pool| pool.wheels.concat()) {
            let spelling = daily.word.dictionary_form().unwrap();
            assert!(
                answers.find(&daily.word).is_some(),
                "{spelling} is withdrawn: replace it in place"
            );
            assert!(seen.insert(spelling));
        }
        let [_, pool] = pools();
        for daily in pool.wheels.concat() {
            let mixed = daily.mixed.dictionary_form().unwrap();
            assert!(!dictionary.accepts(&mixed) && !dictionary.is_offensive(&mixed), "{mixed}");
        }
    }
}
