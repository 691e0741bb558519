//! Sets aside the title, the header row and the headings.

use super::notes::{self, Section};
use super::opening::{self, Opening};
use super::reading::Reader;
use super::row::Row;
use super::{Reason, Topic, is_most, languages, names};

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
    let has_pairs = is_most(rest.iter().filter(|row| row.is_pair()).count(), rest.len());
    let mut sections = Vec::new();
    let mut section = Section { has_heading: !above.is_empty(), rows: Vec::new() };
    for (place, row) in rest.iter().enumerate() {
        let repeats_header = header.is_some_and(|header| row.filled().eq(header.filled()));
        // The very first row has been asked about already.
        if above.len() + place > 0 && (repeats_header || opening::is_section(row, has_pairs)) {
            reader.skip(row.line, row.whole(), Reason::Heading);
            sections.push(section);
            section = Section { has_heading: true, rows: Vec::new() };
        } else {
            section.rows.push(row);
        }
    }
    sections.push(section);
    let body = match header {
        Some(_) => sections.into_iter().flat_map(|section| section.rows).collect(),
        None => notes::set_aside(&sections, reader),
    };
    (header, body)
}

fn count_opening_rows(rows: &[Row], reader: &mut Reader) -> usize {
    let header = rows.iter().take(MOST_ROWS_ABOVE_HEADER + 1).position(is_clear_header);
    if let Some(place) = header.filter(|&place| !rows[..place].iter().any(Row::is_divided)) {
        return place + 1;
    }
    let (count, guess) = match (header.or_else(|| find_languages(rows)), opening::guess(rows)) {
        (Some(place), _) => (place + 1, Opening::Heading),
        (None, Some(guess)) => (count_likely_headings(rows), guess),
        (None, None) => return 0,
    };
    match reader.choose(Topic::Opening, &[Opening::Word, Opening::Heading], guess) {
        Opening::Heading => count,
        Opening::Word => 0,
    }
}

/// Where a header of languages is, under whatever title.
fn find_languages(rows: &[Row]) -> Option<usize> {
    (0..rows.len().min(MOST_ROWS_ABOVE_HEADER + 1)).find(|&place| {
        let (above, row, below) = (&rows[..place], &rows[place], &rows[place + 1..]);
        (row.follows_gap || !above.iter().any(Row::is_divided)) && languages::is_header(row, below)
    })
}

/// Whether the row names the words and the clues, and cannot be a line of words such as
/// `front, back` or `word, bird, clue, blue`.
fn is_clear_header(row: &Row) -> bool {
    let named = || row.texts().filter(|name| names::role(name).is_some()).count();
    names::is_full_header(row)
        && !row.texts().all(names::is_everyday)
        && (is_most(named(), row.texts().count()) || !row.is_typed())
}

/// A title may have further lines under it, as far as a header.
fn count_likely_headings(rows: &[Row]) -> usize {
    let is_last = |&place: &usize| {
        let below = &rows[place + 1..];
        opening::is_header(&rows[place], below) || opening::guess(below) != Some(Opening::Heading)
    };
    1 + (0..MOST_ROWS_ABOVE_HEADER).find(is_last).unwrap_or(0)
}
