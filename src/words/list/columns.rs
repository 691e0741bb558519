//! Finds the column of words and the column of clues in a table.

use super::names::{self, Role};
use super::reading::Reader;
use super::row::{MOST_COLUMNS, Row};
use super::separator::Separator;
use super::{Answer, Topic, is_most, tidy};

/// What a glance down a column tells.
pub struct Column<'a> {
    pub place: usize,
    /// Whether it holds text rather than numbers, dates or ticks.
    pub is_text: bool,
    /// Whether it keeps saying the same, as a column of topics or parts of speech does.
    pub is_repetitive: bool,
    /// Whether it is a side of `word - clue`, which leaves no doubt about what it is for.
    is_paired: bool,
    name: &'a str,
    role: Option<Role>,
    first: &'a str,
    filled: usize,
    /// How many of its cells are typed definitions, such as `a pet`.
    definitions: usize,
    /// The words in ten of its cells, on average.
    wordiness: usize,
}

impl<'a> Column<'a> {
    /// The columns that are not empty, from the left.
    pub fn all(header: Option<&'a Row>, body: &[&'a Row]) -> Vec<Self> {
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut columns: Vec<Self> = Vec::new();
        for place in 0..width.min(MOST_COLUMNS) {
            // Past a word and a clue, a comma and a space are only the clue's own punctuation.
            let follows_clue = columns.iter().filter(|column| column.is_text).count() > 1;
            let runs_on =
                || body.iter().all(|row| row.cell(place).is_empty() || row.runs_on(place));
            if header.is_some() || !follows_clue || !runs_on() {
                columns.extend(Self::at(place, header, body));
            }
        }
        columns
    }

    fn at(place: usize, header: Option<&'a Row>, body: &[&'a Row]) -> Option<Self> {
        const SAMPLE_SIZE: usize = 12;
        let cells = || body.iter().map(|row| row.cell(place)).filter(|cell| !cell.is_empty());
        let sample: Vec<&str> = cells().take(SAMPLE_SIZE).collect();
        let (first, filled) = (*sample.first()?, cells().count());
        let repeats = (0..sample.len()).filter(|&row| sample[..row].contains(&sample[row])).count();
        let name = header.map_or("", |header| header.cell(place));
        let defines = |row: &&&Row| {
            row.separator != Some(Separator::Saved('\t'))
                && names::opens_definition(row.cell(place))
        };
        Some(Self {
            place,
            is_text: cells().filter(|cell| tidy::has_letters(cell)).count() * 2 >= filled,
            is_repetitive: repeats > 0 && is_most(repeats + 1, sample.len())
                || sample
                    .iter()
                    .all(|cell| tidy::count_words(cell) == 2 && names::has_numbered_part(cell)),
            is_paired: is_most(body.iter().filter(|row| row.is_pair()).count(), body.len()),
            name,
            role: names::role(name),
            first,
            filled,
            definitions: body.iter().filter(defines).count(),
            wordiness: cells().map(tidy::count_words).sum::<usize>() * 10 / filled,
        })
    }

    /// Whether its cells are as long as only clues usually are.
    fn is_wordy(&self) -> bool {
        self.wordiness >= 25
    }

    /// Whether it is plainly definitions, which nobody would want as the words.
    fn is_defining(&self) -> bool {
        self.name.is_empty() && is_most(self.definitions, self.filled)
    }

    /// Whether it sorts or scores the words rather than explains them.
    fn is_label(&self) -> bool {
        let is_number = self.first.chars().all(|c| c.is_ascii_digit() || ".,/-%".contains(c));
        !self.is_paired && (is_number || self.is_repetitive && !self.is_wordy())
    }

    fn answer(&self) -> Answer {
        let start = tidy::excerpt(if self.name.is_empty() { self.first } else { self.name });
        Answer::Column { place: self.place, start }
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
    let texts: Vec<&Column> = columns.iter().filter(|column| column.is_text).collect();
    let word = match named(Role::Word)[..] {
        // Of two columns, either may be wanted, whatever they are called.
        [only] if texts.len() != 2 || texts.iter().all(|column| column.place != only) => only,
        _ => choose_words(columns, reader),
    };
    let clue = match named(Role::Clue)[..] {
        [only] if only != word => Some(only),
        _ => choose_clues(columns, word, reader),
    };
    (word, clue)
}

fn choose_words(columns: &[Column], reader: &mut Reader) -> usize {
    let texts = || columns.iter().filter(|column| column.is_text);
    let fullest = texts().map(|column| column.filled).max().unwrap_or(0);
    let is_full = |column: &Column| is_most(column.filled, fullest);
    let dwarfs = |column: &Column, other: &Column| column.wordiness >= other.wordiness * 2;
    let unlikeliness = |column: &&Column| {
        let is_prose = column.is_wordy()
            && !column.is_paired
            && texts().any(|other| !other.is_repetitive && is_full(other) && dwarfs(column, other));
        let is_misnamed = (column.role != Some(Role::Word), column.role == Some(Role::Clue));
        (is_misnamed, !is_full(column), column.is_repetitive, is_prose)
    };
    let Some(guess) = texts().min_by_key(unlikeliness) else { return 0 };
    let is_rival = |other: &Column| {
        let is_clue = other.is_defining()
            && other.place > guess.place
            && (other.is_wordy() || dwarfs(other, guess));
        other.place != guess.place && is_full(other) && !is_clue
    };
    if !texts().any(is_rival) {
        return guess.place;
    }
    let answers = texts().map(Column::answer).collect();
    reader.ask(Topic::Words, answers, guess.answer()).column().unwrap_or(guess.place)
}

fn choose_clues(columns: &[Column], word: usize, reader: &mut Reader) -> Option<usize> {
    // Figures may be clues, as in `seven, 7`, but only where no text is.
    let has_text = columns.iter().any(|column| column.is_text && column.place != word);
    let is_candidate = |column: &&Column| {
        if has_text { column.is_text && column.place != word } else { column.place > word }
    };
    let candidates = || columns.iter().filter(is_candidate);
    let guess = candidates().filter(|column| !column.is_label()).min_by_key(|column| {
        let is_not = |role| column.role != Some(role);
        (is_not(Role::Clue), is_not(Role::Language), !column.is_wordy(), column.place < word)
    });
    match (candidates().count(), guess) {
        (0, _) => return None,
        (1, Some(only)) if only.name.is_empty() => return Some(only.place),
        _ => {}
    }
    let answers = candidates().map(Column::answer).chain([Answer::NoColumn]).collect();
    reader.ask(Topic::Clues, answers, guess.map_or(Answer::NoColumn, Column::answer)).column()
}
