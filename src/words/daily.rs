use super::pack::{self, Pack, PackError};
use super::{Category, Word};

/// A word of a daily puzzle, with all that a dealer would otherwise look up. So no edit to the
/// word lists can change the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyWord {
    /// The answer.
    pub word: Word,
    /// Its topic, if it has one.
    pub category: Option<Category>,
    /// Its tiles, as they first lie.
    pub mixed: Word,
    /// The other words that count.
    pub anagrams: Vec<Word>,
}

/// The frozen words of one game's dailies, from `data/en/daily`.
#[derive(Debug)]
pub struct DailyPool {
    /// A day's first word comes from the first of these, its second from the second, and so on.
    wheels: Vec<Vec<DailyWord>>,
}

impl DailyPool {
    /// The words of the day with this number. Each wheel turns one place a day.
    pub fn words(&self, day: u32) -> impl Iterator<Item = &DailyWord> {
        self.wheels.iter().map(move |wheel| &wheel[day as usize % wheel.len()])
    }

    /// The words of each wheel.
    pub fn wheels(&self) -> &[Vec<DailyWord>] {
        &self.wheels
    }
}

impl Pack for DailyPool {
    fn unpack(text: &str) -> Result<Self, PackError> {
        let rows = pack::lines(text)?;
        let wheel = |rows: &[&str]| {
            let words: Option<Vec<_>> = rows.iter().copied().map(parse_row).collect();
            words.filter(|words| !words.is_empty()).ok_or(PackError)
        };
        Ok(Self { wheels: rows.split(|row| row.is_empty()).map(wheel).collect::<Result<_, _>>()? })
    }
}

fn parse_row(row: &str) -> Option<DailyWord> {
    let mut cells = row.split('\t');
    let word = Word::parse(cells.next()?).ok()?;
    let category = cells.next().and_then(Category::from_id);
    let mixed = cells.next().map_or_else(|| Ok(word.clone()), Word::parse).ok()?;
    let anagrams = cells.map(Word::parse).collect::<Result<_, _>>().ok()?;
    Some(DailyWord { word, category, mixed, anagrams })
}
