//! Cuts one row into cells.

use super::row::{Cell, Row};
use super::separator::{self, Separator};
use super::{marker, quotes, tidy};

/// What only the whole text can tell about a line.
#[derive(Clone, Copy)]
pub struct Style {
    /// The delimiter of every line, if there is one.
    pub delimiter: Option<char>,
    /// Whether the lines count up, so that a bare number is no part of a word.
    pub is_counted: bool,
    /// Whether runs of spaces line up columns.
    pub is_aligned: bool,
}

/// The row that opens this text. Its place among the others is left for the caller to fill in.
pub fn next_row(text: &str, style: Style) -> Row<'_> {
    let (line, _) = split_line(text);
    let (start, separator, mut is_marked) = if let Some(delimiter) = style.delimiter {
        (text, Some(Separator::Saved(delimiter)), false)
    } else {
        let item = marker::strip(line, style.is_counted);
        let start = &text[line.len() - item.unwrap_or(line.trim_ascii_start()).len()..];
        (start, own_separator(start, style), item.is_some())
    };
    let (mut cells, rest) = match separator {
        Some(Separator::Pair) => pair_cells(start),
        Some(Separator::Gap) => gap_cells(start),
        _ => delimited_cells(start, separator.and_then(Separator::delimiter)),
    };
    if !is_marked
        && let Some(first) = cells.iter_mut().find(|cell| !cell.text.is_empty())
        && let Some(item) = marker::strip(&first.text, style.is_counted)
    {
        first.text = quotes::removed(item).map_or(item.into(), |item| tidy::squeezed(&item));
        is_marked = true;
    }
    let source = &text[..text.len() - rest.len()];
    Row { line: 0, source, cells, separator, is_marked, follows_gap: false }
}

fn own_separator(text: &str, style: Style) -> Option<Separator> {
    let after_quotes = quotes::opening(text).map(|(_, rest)| split_line(rest).0);
    match after_quotes.map(|rest| rest.trim_start_matches(' ')) {
        Some(rest) if rest.starts_with('\t') => Some(Separator::Saved('\t')),
        Some(rest) if rest.starts_with(['-', '–', '—', ':', '=']) => Some(Separator::Pair),
        Some(rest) if !rest.starts_with(char::is_alphanumeric) => Separator::of(rest, false),
        _ => Separator::of(split_line(text).0, style.is_aligned),
    }
}

fn pair_cells(text: &str) -> (Vec<Cell<'_>>, &str) {
    let (line, rest) = split_line(text);
    let (word, clue) = separator::pair(line).unwrap_or((line, ""));
    // Markdown may put the colon inside the stars: `**cat:** a pet`.
    let (word, clue) = word.strip_prefix("**").zip(clue.strip_prefix("**")).unwrap_or((word, clue));
    let (word, clue) = (Cell::new(word), clue.trim_end_matches([' ', '\t', ',', ';']));
    let clue = if word.is_quoted { Cell::new(clue) } else { Cell::verbatim(clue) };
    (vec![word, clue], rest)
}

fn gap_cells(text: &str) -> (Vec<Cell<'_>>, &str) {
    let (line, rest) = split_line(text);
    (line.split("  ").filter(|cell| !cell.trim_ascii().is_empty()).map(Cell::new).collect(), rest)
}

fn delimited_cells(mut text: &str, delimiter: Option<char>) -> (Vec<Cell<'_>>, &str) {
    let ends_cell = |character| character == '\n' || Some(character) == delimiter;
    let mut cells = Vec::new();
    loop {
        // Quotes count only around a whole cell: in `"Meow" is its call` they are text.
        let after_quotes = quotes::opening(text)
            .map(|(_, rest)| rest.trim_start_matches(|c| c == ' ' && !ends_cell(c)))
            .filter(|rest| rest.is_empty() || rest.starts_with(ends_cell));
        let rest = after_quotes.unwrap_or_else(|| text.trim_start_matches(|c| !ends_cell(c)));
        cells.push(Cell::new(&text[..text.len() - rest.len()]));
        match delimiter.and_then(|delimiter| rest.strip_prefix(delimiter)) {
            Some(next) => text = next,
            None => return (cells, rest),
        }
    }
}

/// The first line, and the rest from its line break on.
pub fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}
