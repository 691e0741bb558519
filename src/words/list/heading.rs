//! Sets aside the title, the header row and the headings.

use super::opening::{self, Opening};
use super::reading::Reader;
use super::row::Row;
use super::{Reason, Topic, is_most, names};

pub const MOST_ROWS_ABOVE_HEADER: usize = 8;

/// Reports every row that holds no entry. Gives the row that names the columns, and the body.
pub fn set_aside<'a>(
    rows: &'a [Row<'a>],
    reader: &mut Reader,
) -> (Option<&'a Row<'a>>, Vec<&'a Row<'a>>) {
    let (above, rest) = rows.split_at(count_opening_rows(rows, reader));
    let header = above.last().filter(|row| opening::is_header(row, rest));
    for row in &above[..above.len() - usize::from(header.is_some())] {
        reader.entitle(row.line, row.whole());
    }
    if let Some(row) = header {
        reader.skip(row.line, row.whole(), Reason::Heading);
    }
    let header = header.filter(|row| row.filled().count() > 1);
    let has_clues = is_most(rest.iter().filter(|row| row.is_divided()).count(), rest.len());
    let mut body = Vec::new();
    for (place, row) in rest.iter().enumerate() {
        let repeats_header = header.is_some_and(|header| row.filled().eq(header.filled()));
        // The very first row has been asked about already.
        if above.len() + place > 0 && (repeats_header || opening::is_section(row, has_clues)) {
            reader.skip(row.line, row.whole(), Reason::Heading);
        } else {
            body.push(row);
        }
    }
    (header, body)
}

fn count_opening_rows(rows: &[Row], reader: &mut Reader) -> usize {
    let header = rows.iter().take(MOST_ROWS_ABOVE_HEADER + 1).position(is_clear_header);
    let (count, guess) = match (header, opening::guess(rows)) {
        (Some(place), _) if !rows[..place].iter().any(Row::is_divided) => return place + 1,
        (Some(place), _) => (place + 1, Opening::Heading),
        (None, Some(guess)) => (count_likely_headings(rows), guess),
        (None, None) => return 0,
    };
    match reader.choose(Topic::Opening, &[Opening::Word, Opening::Heading], guess) {
        Opening::Heading => count,
        Opening::Word => 0,
    }
}

/// Whether the row names the words and the clues, and cannot be a line of words such as
/// `front, back` or `word, bird, clue, blue`.
fn is_clear_header(row: &Row) -> bool {
    let named = || row.texts().filter(|name| names::role(name).is_some()).count();
    let is_typed = || row.cells.iter().any(|cell| cell.source.starts_with(' '));
    names::is_full_header(row)
        && !row.texts().all(names::is_everyday)
        && (is_most(named(), row.texts().count()) || !is_typed())
}

/// A title may have further lines under it, as far as a header.
fn count_likely_headings(rows: &[Row]) -> usize {
    let is_last = |&place: &usize| {
        let below = &rows[place + 1..];
        opening::is_header(&rows[place], below) || opening::guess(below) != Some(Opening::Heading)
    };
    1 + (0..MOST_ROWS_ABOVE_HEADER).find(is_last).unwrap_or(0)
}
