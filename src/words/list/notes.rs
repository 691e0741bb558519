//! Sets aside what a teacher wrote between the words, such as a description under `Week 2`.

use super::reading::Reader;
use super::row::Row;
use super::{Answer, Reason, Topic, is_most, marker, names, tidy};

/// A longer run of lines without numbers is a list of its own.
const MOST_LINES_IN_A_NOTE: usize = 3;

/// The rows between two headings.
pub struct Section<'a> {
    pub has_heading: bool,
    pub rows: Vec<&'a Row<'a>>,
}

/// Reports the notes, and gives the other rows.
pub fn set_aside<'a>(sections: &[Section<'a>], reader: &mut Reader) -> Vec<&'a Row<'a>> {
    let mut body: Vec<&Row> = sections.iter().flat_map(|section| &section.rows).copied().collect();
    let mut notes = likely_notes(sections, &body);
    // Whether the very first row is a word is a question of its own.
    let first = sections.first().filter(|it| !it.has_heading).and_then(|it| it.rows.first());
    let is_open = |line: &usize| first.is_none_or(|first| first.line != *line);
    notes.retain(is_open);
    let guess = if notes.is_empty() { Answer::WordToPlay } else { Answer::Note };
    if notes.is_empty() && is_marked_list(&body) {
        notes.extend(body.iter().filter(|row| !row.is_marked).map(|row| row.line).filter(is_open));
    }
    let answers = vec![Answer::WordToPlay, Answer::Note];
    if !notes.is_empty() && reader.ask(Topic::Notes, answers, guess) == Answer::Note {
        notes.sort_unstable();
        for note in body.extract_if(.., |row| notes.binary_search(&row.line).is_ok()) {
            reader.skip(note.line, note.whole(), Reason::Note);
        }
    }
    body
}

/// The numbers of their lines, in no order.
fn likely_notes(sections: &[Section], body: &[&Row]) -> Vec<usize> {
    let count = |test: &dyn Fn(&Row) -> bool| body.iter().filter(|row| test(row)).count();
    let is_marked_list = is_marked_list(body);
    let has_short_words = is_most(count(&|row| tidy::count_words(row.lead()) <= 2), body.len());
    let mut notes = subtitles(sections);
    if !is_most(count(&|row| row.is_divided()), body.len()) {
        // `Week 2: double letters`, where the words have no clues.
        let is_label = |row: &&&Row| row.is_pair() && names::has_numbered_part(row.lead());
        notes.extend(body.iter().filter(is_label).map(|row| row.line));
    }
    for section in sections {
        if is_marked_list {
            notes.extend(introductions(section));
        }
        if has_short_words {
            notes.extend(descriptions(section, is_marked_list));
        }
    }
    notes
}

fn is_marked_list(body: &[&Row]) -> bool {
    let marked = body.iter().filter(|row| row.is_marked).count();
    marked > 1 && marked * 2 >= body.len()
}

/// The lines that have no number or bullet, and lead up to a list that has.
fn introductions(section: &Section) -> Vec<usize> {
    let runs: Vec<&[&Row]> = section.rows.chunk_by(|a, b| a.is_marked == b.is_marked).collect();
    let mut lines = Vec::new();
    for (place, pair) in runs.windows(2).enumerate() {
        let (run, first, item) = (pair[0], pair[0][0], pair[1][0]);
        let opens_list = place == 0 && section.has_heading
            || marker::number(item.source) == Some(1)
            || first.follows_gap && tidy::is_capitalised(first.lead());
        if !first.is_marked && run.len() <= MOST_LINES_IN_A_NOTE && opens_list {
            lines.extend(run.iter().map(|row| row.line));
        }
    }
    lines
}

/// The lines that read as descriptions, and stand apart from the words around them.
fn descriptions(section: &Section, is_marked_list: bool) -> Vec<usize> {
    let rows = &section.rows;
    let is_note = |&place: &usize| {
        let (row, next) = (rows[place], rows.get(place + 1));
        let is_like_entry = next.or(rows[..place].last()).is_some_and(|other| {
            row.is_divided() && other.separator == row.separator && has_stop(other) == has_stop(row)
        });
        let is_under_heading = place == 0 && section.has_heading;
        let is_above_gap = next.is_some_and(|next| next.follows_gap)
            && rows.get(place + 2).is_some_and(|row| !row.follows_gap);
        let stands_apart = if row.texts().any(|text| tidy::count_words(text) > 3) {
            // `United States of America` above `France` has none of these signs.
            is_under_heading && (is_above_gap || has_stop(row) || opens_with_phrase(section))
                || row.follows_gap && (has_stop(row) || is_marked_list)
        } else {
            is_under_heading && is_above_gap
        };
        stands_apart && !is_like_entry && is_capitalised_phrase(row)
    };
    (0..rows.len()).filter(is_note).map(|place| rows[place].line).collect()
}

/// The first line of each section, if all open as `Silent letters` does above `lamb`.
fn subtitles(sections: &[Section]) -> Vec<usize> {
    let filled = || sections.iter().filter(|section| !section.rows.is_empty());
    let is_subtitled = |section: &Section| {
        section.has_heading && opens_with_phrase(section) && !section.rows[0].is_divided()
    };
    let is_habit = filled().count() > 1 && filled().all(is_subtitled);
    filled().filter(|_| is_habit).map(|section| section.rows[0].line).collect()
}

fn opens_with_phrase(section: &Section) -> bool {
    let [first, next, ..] = section.rows[..] else { return false };
    is_capitalised_phrase(first) && !tidy::is_capitalised(next.lead())
}

fn is_capitalised_phrase(row: &Row) -> bool {
    !row.is_marked && tidy::is_capitalised(row.lead()) && row.lead().contains(' ')
}

fn has_stop(row: &Row) -> bool {
    row.whole().trim_ascii_end().ends_with(['.', '!'])
}
