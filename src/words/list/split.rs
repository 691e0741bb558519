//! Cuts text into rows and cells.
//!
//! People vary their punctuation from line to line and programs do not. So each line is first cut
//! by its own separator, and if that shows a program's hand, all are cut again by the one delimiter.

use super::heading::MOST_ROWS_ABOVE_HEADER;
use super::row::{Cell, Row};
use super::separator::{self, Separator};
use super::{is_most, marker, names, quotes, tidy};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

#[derive(Clone, Copy)]
struct Style {
    /// The delimiter of every line, if there is one.
    delimiter: Option<char>,
    is_counted: bool,
    is_aligned: bool,
}

/// Every row that has something in it.
pub fn rows(text: &str) -> Vec<Row<'_>> {
    let (declared, text) = declared_delimiter(text);
    let mut style = Style {
        delimiter: declared,
        is_counted: marker::is_counted(text),
        is_aligned: is_aligned(text),
    };
    let mut rows = cut(text, style);
    if let (None, Some(delimiter)) = (declared, common_delimiter(&rows)) {
        style.delimiter = Some(delimiter);
        rows = cut(text, style);
    }
    // A sheet may hold `word - clue` in one column.
    let single = rows.iter().filter(|row| row.texts().count() == 1).count();
    if is_most(single, rows.len()) && header(&rows).is_none() {
        rows.iter_mut()
            .filter(|row| row.separator != Some(Separator::Pair))
            .for_each(Row::divide_pair);
    }
    rows
}

/// Takes Excel's `sep=;` off the first line, leaving the line so that the numbers stay true.
fn declared_delimiter(text: &str) -> (Option<char>, &str) {
    let (first, rest) = split_line(text);
    match first.trim_matches([' ', '"']).as_bytes() {
        [name @ .., mark] if name.eq_ignore_ascii_case(b"sep=") => (Some(char::from(*mark)), rest),
        _ => (None, text),
    }
}

fn is_aligned(text: &str) -> bool {
    let lines = || text.lines().map(str::trim_ascii).filter(|line| !line.is_empty());
    let gapped = lines().filter(|line| line.contains("  ")).count();
    is_most(gapped, lines().count()) && lines().any(|line| line.contains("   "))
}

fn header<'a>(rows: &'a [Row<'a>]) -> Option<&'a Row<'a>> {
    rows.iter().take(MOST_ROWS_ABOVE_HEADER + 1).find(|row| names::is_full_header(row))
}

fn common_delimiter(rows: &[Row]) -> Option<char> {
    let count = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    if let Some(Separator::Saved(delimiter)) = header(rows).and_then(|row| row.separator)
        && is_most(count(&|row| row.source.contains(delimiter)), rows.len())
    {
        return Some(delimiter);
    }
    let divided = count(&|row| row.separator.is_some());
    DELIMITERS.into_iter().find(|&delimiter| {
        is_most(count(&|row| row.separator == Some(Separator::Saved(delimiter))), divided)
    })
}

fn cut(mut text: &str, style: Style) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    let (mut line, mut follows_gap) = (1, false);
    while !text.is_empty() {
        let mut row = next_row(text, style);
        (row.line, row.follows_gap) = (line, follows_gap);
        line += 1 + row.source.matches('\n').count();
        text = text.get(row.source.len() + 1..).unwrap_or_default();
        follows_gap = row.filled().all(|cell| cell.chars().all(|c| "-=_*:+ ".contains(c)));
        if !follows_gap {
            rows.push(row);
        }
    }
    rows
}

fn next_row(text: &str, style: Style) -> Row<'_> {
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
    let after_quotes = quotes::opening(text).map_or(text, |(_, rest)| rest);
    match split_line(after_quotes).0 {
        line if line.starts_with('\t') => Some(Separator::Saved('\t')),
        line if after_quotes.len() < text.len()
            && line.trim_ascii_start().starts_with(['-', '–', '—', ':']) =>
        {
            Some(Separator::Pair)
        }
        line => Separator::of(line, style.is_aligned),
    }
}

fn pair_cells(text: &str) -> (Vec<Cell<'_>>, &str) {
    let (line, rest) = split_line(text);
    let (word, clue) = separator::pair(line).unwrap_or((line, ""));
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
            .map(|(_, rest)| rest.trim_start_matches(' '))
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
fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}
