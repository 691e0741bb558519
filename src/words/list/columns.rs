//! Finds the column of words and the column of clues in a table.

use super::names::{self, Role};
use super::reading::Reader;
use super::row::Row;
use super::{is_most, tidy};
use crate::choice::Menu;

const MOST_COLUMNS: usize = 26;
const NO_COLUMN: &str = "none";

/// A column that holds text, not numbers, dates or ticks.
pub struct Column<'a> {
    pub place: usize,
    name: &'a str,
    role: Option<Role>,
    sample: &'a str,
    filled: usize,
    words: usize,
    /// Whether it keeps saying the same, as a column of topics or parts of speech does.
    pub is_repetitive: bool,
}

impl<'a> Column<'a> {
    /// The columns of text, from the left.
    pub fn all(header: Option<&'a Row>, body: &[&'a Row]) -> Vec<Self> {
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        (0..width.min(MOST_COLUMNS)).filter_map(|place| Self::at(place, header, body)).collect()
    }

    fn at(place: usize, header: Option<&'a Row>, body: &[&'a Row]) -> Option<Self> {
        const SAMPLE_SIZE: usize = 12;
        let cells = || body.iter().map(|row| row.cell(place)).filter(|cell| !cell.is_empty());
        let texts = || cells().filter(|cell| tidy::has_letters(cell));
        let sample: Vec<&str> = texts().take(SAMPLE_SIZE).collect();
        let repeats = (0..sample.len()).filter(|&row| sample[..row].contains(&sample[row])).count();
        let name = header.map_or("", |header| header.cell(place));
        let column = Self {
            place,
            name,
            role: names::role(name),
            sample: sample.first()?,
            filled: texts().count(),
            words: texts().map(tidy::count_words).sum(),
            is_repetitive: is_most(repeats + 1, sample.len()) && repeats > 0,
        };
        (column.filled * 2 >= cells().count()).then_some(column)
    }

    /// Whether its cells are, on average, as long as only clues usually are.
    pub fn is_wordy(&self) -> bool {
        self.words * 2 >= self.filled * 5
    }

    fn answer(&self) -> (String, String) {
        let label = tidy::excerpt(if self.name.is_empty() { self.sample } else { self.name });
        (self.place.to_string(), format!("The column that starts “{label}”"))
    }
}

/// The place of the words, and of the clues if there are any.
pub fn choose(
    header: Option<&Row>,
    columns: &[Column],
    reader: &mut Reader,
) -> (usize, Option<usize>) {
    let named = |role| -> Vec<usize> {
        let names = header.into_iter().flat_map(|row| row.cells.iter().enumerate());
        let names =
            names.take(MOST_COLUMNS).filter(|(_, name)| names::role(&name.text) == Some(role));
        names.map(|(place, _)| place).collect()
    };
    let word = match named(Role::Word)[..] {
        [only] => only,
        _ => choose_words(columns, reader),
    };
    let clue = match named(Role::Clue)[..] {
        [only] if only != word => Some(only),
        _ => choose_clues(columns, word, reader),
    };
    (word, clue)
}

fn choose_words(columns: &[Column], reader: &mut Reader) -> usize {
    let fullest = columns.iter().map(|column| column.filled).max().unwrap_or(0);
    let unlikeliness = |column: &&Column| {
        let is_sparse = !is_most(column.filled, fullest);
        let role = (column.role != Some(Role::Word), column.role == Some(Role::Clue));
        (role, is_sparse, column.is_repetitive, column.is_wordy())
    };
    let Some(guess) = columns.iter().min_by_key(unlikeliness) else { return 0 };
    let is_plain = columns.iter().all(|other| {
        other.place == guess.place
            || other.place > guess.place
                && (other.is_wordy()
                    || other.role == Some(Role::Clue)
                    || !is_most(other.filled, fullest))
    });
    if is_plain {
        return guess.place;
    }
    let entries = columns.iter().map(Column::answer).collect();
    let chosen = guess.place.to_string();
    let menu = Menu { name: "words", legend: "The words are in", entries, chosen };
    reader.ask(menu).parse().unwrap_or(guess.place)
}

fn choose_clues(columns: &[Column], word: usize, reader: &mut Reader) -> Option<usize> {
    let others: Vec<&Column> = columns.iter().filter(|column| column.place != word).collect();
    let is_label = |column: &Column| column.is_repetitive && !column.is_wordy();
    match others[..] {
        [] => return None,
        [only] if only.name.is_empty() && !is_label(only) => return Some(only.place),
        _ => {}
    }
    let guess = others.iter().filter(|column| !is_label(column)).min_by_key(|column| {
        (column.role != Some(Role::Clue), !column.is_wordy(), column.place < word)
    });
    let mut entries: Vec<_> = others.iter().map(|column| column.answer()).collect();
    entries.push((NO_COLUMN.into(), "No column".into()));
    let chosen = guess.map_or(NO_COLUMN.into(), |column| column.place.to_string());
    reader.ask(Menu { name: "clues", legend: "The clues are in", entries, chosen }).parse().ok()
}
