//! Tells the title, the header row and the headings from the words.

use super::names::{self, Role};
use super::reading::Reader;
use super::row::Row;
use super::{Reason, is_most, tidy};
use crate::choice::choices;
use crate::words::letter::capital;

pub const MOST_ROWS_ABOVE_HEADER: usize = 8;

choices! {
    /// What the list opens with.
    pub enum Opening {
        #[default]
        Word = ("word", "A word to play"),
        Heading = ("heading", "A title or heading"),
    }
}

/// Reports every row that holds no entry. Gives the row that names the columns, and the body.
pub fn set_aside<'a>(
    rows: &'a [Row<'a>],
    reader: &mut Reader,
) -> (Option<&'a Row<'a>>, Vec<&'a Row<'a>>) {
    let (above, rest) = rows.split_at(count_opening_rows(rows, reader));
    let header = above.last().filter(|row| is_header(row, rest));
    for row in above {
        if header.is_some_and(|header| header.line == row.line) {
            reader.skip(row.line, row.whole(), Reason::Heading);
        } else {
            reader.entitle(row.line, row.whole());
        }
    }
    let has_clues = is_most(rest.iter().filter(|row| is_divided(row)).count(), rest.len());
    let mut body = Vec::new();
    for (place, row) in rest.iter().enumerate() {
        let repeats_header =
            header.is_some_and(|header| is_divided(row) && row.filled().eq(header.filled()));
        // The first row has had its hearing.
        if place > 0 && (repeats_header || is_section(row, has_clues)) {
            reader.skip(row.line, row.whole(), Reason::Heading);
        } else {
            body.push(row);
        }
    }
    (header.filter(|row| row.filled().count() > 1), body)
}

fn count_opening_rows(rows: &[Row], reader: &mut Reader) -> usize {
    let top = &rows[..rows.len().min(MOST_ROWS_ABOVE_HEADER + 1)];
    let (count, guess) = if let Some(place) = top.iter().position(names::is_full_header) {
        let is_alone = rows.len() == 1 && rows[0].texts().any(|name| names::role(name).is_none());
        if !is_alone && !top[..place].iter().any(is_divided) {
            return place + 1;
        }
        (place + 1, if is_alone { Opening::Word } else { Opening::Heading })
    } else {
        let Some(guess) = guess_opening(rows) else { return 0 };
        (count_likely_headings(rows), guess)
    };
    match reader.choose("opening", "The first line is", guess) {
        Opening::Heading => count,
        Opening::Word => 0,
    }
}

/// A title may have further lines under it, as far as a header.
fn count_likely_headings(rows: &[Row]) -> usize {
    let is_last = |place: usize| {
        is_header(&rows[place], &rows[place + 1..])
            || guess_opening(&rows[place + 1..]) != Some(Opening::Heading)
    };
    1 + (0..MOST_ROWS_ABOVE_HEADER).find(|&place| is_last(place)).unwrap_or(0)
}

/// What the first row probably is, or nothing if there is no reason to doubt that it is a word.
fn guess_opening(rows: &[Row]) -> Option<Opening> {
    let [first, rest @ ..] = rows else { return None };
    let next = rest.first()?;
    let lead = first.lead();
    if first.is_marked && next.is_marked || lead.is_empty() {
        return None;
    }
    let all = |test: &dyn Fn(&Row) -> bool| rest.iter().all(test);
    let most = |test: &dyn Fn(&Row) -> bool| {
        is_most(rest.iter().filter(|row| test(row)).count(), rest.len())
    };
    let has_clues = most(&is_divided);
    let is_phrase = tidy::count_words(lead) > 1;
    let is_odd = is_divided(first) != has_clues;
    let lacks_clue = is_odd && has_clues && is_capitalised(lead);
    let stands_apart = next.follows_gap && !rest.get(1).is_some_and(|row| row.follows_gap);
    let has_only_capital = is_capitalised(lead) && !most(&|row| is_capitalised(row.lead()));

    let is_heading = is_header(first, rest)
        || is_section(first, has_clues)
        || names::has_numbered_part(if is_odd || stands_apart { first.source } else { lead })
        || names::is_about_words(lead) && (is_odd || !has_clues)
        || !first.is_marked && most(&|row| row.is_marked)
        || lacks_clue && (is_phrase || has_only_capital || all(&is_divided))
        || stands_apart && (has_only_capital || is_phrase && is_capitalised(lead))
        || has_only_capital && is_phrase && !has_clues && is_header(next, &rest[1..]);
    let is_doubtful = stands_apart
        || lacks_clue
        || has_only_capital && all(&|row| !is_capitalised(row.lead()))
        || is_phrase && is_capitalised(lead) && all(&|row| tidy::count_words(row.lead()) == 1)
        || first.texts().any(|name| names::role(name) == Some(Role::Word))
        || has_clues && is_terse(first) && all(&|row| !is_terse(row));
    if is_heading { Some(Opening::Heading) } else { is_doubtful.then_some(Opening::Word) }
}

/// Whether the row seems to name the columns of those below it.
fn is_header(row: &Row, below: &[Row]) -> bool {
    let is_name = |text: &str| tidy::count_words(text) == 1 && names::role(text).is_some();
    let names_words = |text: &str| is_name(text) && names::role(text) == Some(Role::Word);
    if !is_divided(row) {
        return names_words(row.lead()) && !below.iter().take(3).all(is_divided);
    }
    let is_short =
        row.texts().all(|text| tidy::count_words(text) <= 3 && !names::has_linking_word(text));
    names::is_full_header(row)
        || row.texts().all(|text| names::role(text).is_some())
        || row.texts().any(names_words) && (is_short || row.texts().count() > 2)
        || is_short
            && row
                .texts()
                .skip(1)
                .any(|text| is_name(text) && names::role(text) == Some(Role::Clue))
}

/// Whether the row is something like `Week 2`, `# Verbs` or `Nouns:`.
fn is_section(row: &Row, has_clues: bool) -> bool {
    let (source, lead) = (row.source.trim_ascii(), row.lead());
    let is_lone = row.filled().count() == 1;
    !row.is_marked
        && (source.starts_with("# ")
            || source.starts_with("##")
            || is_lone && (source.ends_with(':') && !has_clues || names::has_numbered_part(lead)))
}

fn is_divided(row: &Row) -> bool {
    row.texts().nth(1).is_some()
}

fn is_terse(row: &Row) -> bool {
    is_divided(row) && row.texts().all(|text| tidy::count_words(text) == 1 && is_capitalised(text))
}

fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(|first| capital(first) == first)
}
