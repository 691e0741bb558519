//! Cuts text into rows.
//!
//! People vary their punctuation from line to line and programs do not. So each line is first cut
//! by its own separator, and if that shows a program's hand, all are cut again by the one delimiter.

use super::cells::{Style, next_row, split_line};
use super::heading::MOST_ROWS_ABOVE_HEADER;
use super::row::{Cell, Row};
use super::separator::Separator;
use super::{ListError, MOST_ITEMS, is_most, marker, names};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// Every row that has something in it.
pub fn rows(text: &str) -> Result<Vec<Row<'_>>, ListError> {
    let (declared, text) = declared_delimiter(text);
    let mut style = Style {
        delimiter: declared,
        is_counted: marker::is_counted(text),
        is_aligned: is_aligned(text),
    };
    let mut rows = cut(text, 1, style)?;
    if let (None, Some(delimiter)) = (declared, common_delimiter(&rows)) {
        style.delimiter = Some(delimiter);
        rows = cut(text, 1, style)?;
    }
    // A sheet may hold `word - clue` in one column.
    let single = rows.iter().filter(|row| row.texts().count() == 1).count();
    if is_most(single, rows.len()) && header(&rows).is_none() {
        rows.iter_mut().for_each(Row::divide_pair);
    }
    if style.delimiter == Some('\t') && rows.iter().all(|row| row.filled().count() <= 2) {
        close_up(&mut rows);
    }
    Ok(rows)
}

/// Puts two columns back in line where each row has as many tabs as made it look right.
fn close_up(rows: &mut [Row]) {
    let place =
        |row: &Row, nth| (0..row.cells.len()).filter(|&at| !row.cell(at).is_empty()).nth(nth);
    let Some(second_column) = rows.iter().filter_map(|row| place(row, 1)).min() else { return };
    for row in rows {
        let lacks_first = row.filled().count() == 1 && place(row, 0) >= Some(second_column);
        row.cells.retain(|cell| !cell.text.is_empty());
        if lacks_first {
            row.cells.insert(0, Cell::new(""));
        }
    }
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
    let divided = count(&|row| row.separator.is_some());
    let in_header = header(rows).and_then(|row| row.separator);
    DELIMITERS.into_iter().find(|&delimiter| {
        let saved = Some(Separator::Saved(delimiter));
        let is_favoured = in_header == saved || count(&|row| row.separator == saved) * 2 >= divided;
        is_favoured && is_most(count(&|row| row.source.contains(delimiter)), divided)
    })
}

/// The rows of a text that starts on this line.
pub fn cut(mut text: &str, mut line: usize, style: Style) -> Result<Vec<Row<'_>>, ListError> {
    let mut rows = Vec::new();
    let mut follows_gap = false;
    while !text.is_empty() {
        if let Some(rest) = text.strip_prefix('\n') {
            (text, line, follows_gap) = (rest, line + 1, true);
            continue;
        }
        let mut row = next_row(text, style);
        (row.line, row.follows_gap) = (line, follows_gap);
        line += 1 + row.source.matches('\n').count();
        text = text.get(row.source.len() + 1..).unwrap_or_default();
        follows_gap = is_blank(&row);
        if !follows_gap {
            rows.push(row);
        }
        if rows.len() > MOST_ITEMS {
            return Err(ListError::TooManyEntries);
        }
    }
    Ok(rows)
}

/// Whether the row is empty, a ruled line or a Markdown fence.
fn is_blank(row: &Row) -> bool {
    row.source.starts_with("```")
        || row.filled().all(|cell| cell.chars().all(|character| "-=_*:+ ".contains(character)))
}
