//! A line of the text, cut into cells.

use super::separator::{self, Separator};
use super::{quotes, tidy};

/// How far to the right a table's words and clues are looked for.
pub const MOST_COLUMNS: usize = 26;

#[derive(Clone)]
pub struct Cell<'a> {
    /// What it says, without quotes or stray spaces.
    pub text: String,
    /// How it was written.
    pub source: &'a str,
    pub is_quoted: bool,
}

impl<'a> Cell<'a> {
    pub fn new(source: &'a str) -> Self {
        let unquoted = quotes::removed(source);
        let text = tidy::squeezed(unquoted.as_deref().unwrap_or(tidy::without_bold(source)));
        Self { text, source, is_quoted: unquoted.is_some() }
    }

    /// A cell whose quotes are part of what it says.
    pub fn verbatim(text: &str) -> Self {
        Self { text: tidy::squeezed(text), source: "", is_quoted: false }
    }
}

/// One line, or several that a quoted cell holds together.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: usize,
    /// How it was written.
    pub source: &'a str,
    pub cells: Vec<Cell<'a>>,
    pub separator: Option<Separator>,
    /// Whether it had a number or bullet.
    pub is_marked: bool,
    /// Whether an empty or ruled line lies above it.
    pub follows_gap: bool,
}

impl Row<'_> {
    /// The text in this column, which is empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str()).filter(|text| !text.is_empty())
    }

    /// The cells that have letters.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.filled().filter(|text| tidy::has_letters(text))
    }

    /// Whether more than one cell has letters.
    pub fn is_divided(&self) -> bool {
        self.texts().nth(1).is_some()
    }

    /// Whether it has the form `word - clue`.
    pub fn is_pair(&self) -> bool {
        self.separator == Some(Separator::Pair)
    }

    /// Whether a space follows a delimiter, as when a person types one.
    pub fn is_typed(&self) -> bool {
        self.cells.iter().any(|cell| cell.source.starts_with(' '))
    }

    /// The first cell that has letters.
    pub fn lead(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }

    /// The row as one piece of text.
    pub fn whole(&self) -> &str {
        let mut filled = self.filled();
        match (filled.next(), filled.next()) {
            (Some(only), None) => only,
            _ => self.source,
        }
    }

    /// Whether this cell follows a comma or semicolon and a space, as it would in a sentence.
    pub fn runs_on(&self, column: usize) -> bool {
        matches!(self.separator.and_then(Separator::delimiter), Some(',' | ';'))
            && self
                .cells
                .get(column)
                .is_some_and(|cell| !cell.is_quoted && cell.source.starts_with(' '))
    }

    /// The text in this column, with the cells after it that unquoted commas or semicolons in its
    /// own prose cut off. `width` is the number of columns, if a header tells it.
    pub fn prose(&self, column: usize, width: Option<usize>) -> String {
        let mut prose = self.cell(column).to_owned();
        let Some(mark @ (',' | ';')) = self.separator.and_then(Separator::delimiter) else {
            return prose;
        };
        let Some([first, later @ ..]) = self.cells.get(column..) else { return prose };
        let is_typed = first.source.starts_with(' ');
        let surplus = width.map_or(later.len(), |width| self.cells.len().saturating_sub(width));
        for cell in later.iter().take(surplus) {
            let runs_on = is_typed || width == Some(column + 1) || cell.source.starts_with(' ');
            if !runs_on || prose.is_empty() || cell.text.is_empty() || first.is_quoted {
                break;
            }
            prose.push(mark);
            prose.push_str(cell.source);
        }
        prose
    }

    /// Divides a `word - clue` that is the row's only text.
    pub fn divide_pair(&mut self) {
        if self.is_divided() || self.is_pair() {
            return;
        }
        let Some((word, clue)) = separator::pair(self.lead()) else { return };
        self.cells = vec![Cell::verbatim(word), Cell::verbatim(clue)];
        self.separator = Some(Separator::Pair);
    }
}
