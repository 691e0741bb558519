//! Finds the weeks in a whole term's words: under headings, in a column each, or by a column that
//! names each word's week.

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use csv::ReaderBuilder;

use super::heading::MOST_ROWS_ABOVE_HEADER;
use super::names::{self, Role};
use super::{Entry, Layout, ListError, is_most, read_with_questions, tidy};

pub const MOST_WEEKS: usize = 200;
/// A longer line is no heading.
const MOST_WORDS_IN_A_NAME: usize = 8;
const DELIMITERS: [char; 3] = ['\t', ';', ','];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// It is empty for words that come before any heading.
    pub name: String,
    pub entries: Vec<Entry>,
}

/// A name, and the text that is under it.
type Cut = (String, String);
type Table = Vec<Vec<String>>;

/// Nothing unless there are two or more. Each is read as a list of its own would be.
pub fn weeks(text: &str, layout: &Layout) -> Result<Vec<Part>, ListError> {
    let (sections, mut cuts) = (by_headings(&tidy::plain(text)), Vec::new());
    let has_several = sections.iter().filter(|(name, _)| !name.is_empty()).count() > 1;
    for (section, text) in sections {
        let table = table(&text);
        match by_columns(&table).or_else(|| by_week_column(&table)) {
            Some(weeks) if has_several => {
                cuts.extend(weeks.into_iter().map(|(week, it)| (format!("{section} {week}"), it)));
            }
            Some(weeks) => cuts.extend(weeks),
            None => cuts.push((section, text)),
        }
    }
    if cuts.len() > MOST_WEEKS + 1 {
        return Err(ListError::TooManyEntries);
    }
    let mut parts = Vec::new();
    for (name, text) in cuts.iter().filter(|_| cuts.len() > 1) {
        let entries = read_with_questions(text, layout.clone())?.0.entries;
        // A line or two above the first heading are the term's title.
        if entries.len() > if name.is_empty() { 2 } else { 0 } {
            parts.push(Part { name: name.trim().into(), entries });
        }
    }
    Ok(if parts.len() > 1 { parts } else { Vec::new() })
}

fn is_week(text: &str) -> bool {
    names::has_numbered_part(text) && tidy::count_words(text) <= MOST_WORDS_IN_A_NAME
}

/// A week's number, also as `1.0`, which some exports make of it, or in full-width digits.
fn number(cell: &str) -> Option<u16> {
    let narrow =
        |it| ('０'..='９').zip('0'..='9').find(|pair| pair.0 == it).map_or(it, |pair| pair.1);
    cell.strip_suffix(".0").unwrap_or(cell).chars().map(narrow).collect::<String>().parse().ok()
}

/// As in `2027-01-04` or `w/c 4/1/27`.
fn is_date(text: &str) -> bool {
    let last = text.rsplit(' ').next().unwrap_or_default();
    let numbers: Vec<&str> = last.split(['-', '/', '.']).collect();
    numbers.len() == 3 && numbers.iter().all(|it| it.parse::<u16>().is_ok())
}

/// Each text keeps its heading, under which a description is known for a note.
fn by_headings(text: &str) -> Vec<Cut> {
    let mut sections = vec![Cut::default()];
    for line in text.lines() {
        let bare = line.trim_matches(|it| " \t#*,;\"".contains(it));
        let (label, rest) = bare.split_once(':').unwrap_or((bare, ""));
        let is_named = is_week(label) || bare.ends_with(':') && tidy::has_letters(label);
        if is_named && !label.contains(DELIMITERS) && !label.contains(" - ") {
            let name = if rest.contains(DELIMITERS) { label } else { bare.trim_end_matches(':') };
            sections.push((name.into(), String::new()));
        }
        if let Some((_, text)) = sections.last_mut() {
            text.extend([line, "\n"]);
        }
    }
    sections
}

fn table(text: &str) -> Table {
    let lines = || text.lines().filter(|line| !line.is_empty()).take(MOST_ROWS_ABOVE_HEADER + 1);
    let rows_with = |&mark: &char| lines().filter(|line| line.contains(mark)).count();
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(rows_with).unwrap_or(',');
    let mut reader = ReaderBuilder::new();
    reader.delimiter(u8::try_from(delimiter).unwrap_or(b',')).has_headers(false).flexible(true);
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    rows.map(|row| row.iter().map(tidy::squeezed).collect()).collect()
}

fn line<'a>(cells: impl Iterator<Item = &'a String>) -> String {
    cells.map(String::as_str).collect::<Vec<_>>().join("\t").trim_end().to_owned() + "\n"
}

/// A week has its own column, and any next to it for clues. Further weeks may stand below.
fn by_columns(table: &Table) -> Option<Vec<Cut>> {
    let (mut cuts, mut open) = (Vec::<Cut>::new(), Vec::new());
    for row in table {
        let weeks = weeks_across(row);
        if weeks.len() > 1 {
            open.clear();
            for (column, name) in weeks {
                let is_for_clues = |name: &String| {
                    !is_week(name)
                        && names::role(name) != Some(Role::Word)
                        && !is_date(name)
                        && number(name).is_none()
                };
                let has_clues = row.get(column + 1).is_none_or(is_for_clues);
                open.push((cuts.len(), column, 1 + usize::from(has_clues)));
                cuts.push((name, String::new()));
            }
        } else {
            for &(cut, column, width) in open.iter().take_while(|it| it.1 < row.len()) {
                cuts[cut].1 += &line(row[column..].iter().take(width));
            }
        }
    }
    (!cuts.is_empty()).then_some(cuts)
}

/// The column and name of each week that a row names, as `Week 1, Week 2` or `Week, 1, 2` does.
fn weeks_across(row: &[String]) -> Vec<(usize, String)> {
    let label = row.iter().find(|cell| !cell.is_empty()).filter(|cell| names::is_part(cell));
    let name = |cell: &String| match (label, number(cell)) {
        (Some(label), Some(number)) if !is_week(label) => Some(format!("{label} {number}")),
        _ => (is_week(cell) || is_date(cell)).then(|| cell.clone()),
    };
    let named = row.iter().enumerate().filter_map(|(column, cell)| Some((column, name(cell)?)));
    let weeks: Vec<_> = named.collect();
    // `Year 3, Week 1, cat` names one week.
    let kinds: HashSet<_> = weeks.iter().map(|(_, name)| names::parts(name).next()).collect();
    if kinds.len() < weeks.len() { weeks } else { Vec::new() }
}

/// The words of a week that has one row, without any column for its rule or notes.
fn words_across(header: &str, row: &str) -> Option<String> {
    let names: Vec<&str> = header.trim_end().split('\t').collect();
    let has = |role| names.iter().any(|name| names::role(name) == Some(role));
    if row.lines().count() > 1 || !has(Role::Word) || has(Role::Clue) {
        return None;
    }
    let (mut words, mut is_for_words) = (Vec::new(), false);
    for (column, cell) in row.trim_end().split('\t').enumerate() {
        // One heading may span several columns.
        if let Some(name) = names.get(column).filter(|name| name.contains(char::is_alphabetic)) {
            is_for_words = names::role(name) == Some(Role::Word);
        }
        words.extend(
            cell.split([',', ';']).map(str::trim).filter(|it| is_for_words && !it.is_empty()),
        );
    }
    Some(words.join("\n"))
}

/// A week may be named on its first row alone, as merged cells leave it.
fn by_week_column(table: &Table) -> Option<Vec<Cut>> {
    let names_a_part = |cell: &String| {
        !is_week(cell)
            && tidy::count_words(cell) <= 3
            && names::parts(cell).any(|it| names::is_part(&it))
    };
    let is_wide = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count() > 1;
    let first = table.iter().take(MOST_ROWS_ABOVE_HEADER + 1).position(is_wide)?;
    let header = Some(&table[first]).filter(|row| {
        row.iter().any(|it| names_a_part(it) || names::role(it).is_some())
            && !row.iter().any(|it| is_week(it))
    });
    let body = &table[first + usize::from(header.is_some())..];
    let is_label = |&column: &usize| {
        let filled: Vec<_> =
            body.iter().filter_map(|row| row.get(column)).filter(|it| !it.is_empty()).collect();
        let distinct = filled.iter().collect::<HashSet<_>>().len();
        // "Term" heads a column of words as often as one of autumn and spring.
        let is_named = header.map(|row| &row[column]).is_some_and(|name| {
            names_a_part(name) && (names::role(name).is_none() || 2 * distinct <= body.len())
        });
        let weeks = filled.iter().filter(|it| is_week(it) && !it.contains(':')).count();
        (is_named || is_most(weeks, filled.len())).then_some((column, distinct > 1))
    };
    let labels: Vec<(usize, bool)> = (0..table[first].len().min(super::row::MOST_COLUMNS))
        .filter_map(|it| is_label(&it))
        .collect();
    let naming: Vec<usize> = labels.iter().filter(|(_, varies)| *varies).map(|it| it.0).collect();
    let rest = |row: &[String]| {
        let cells = row.iter().enumerate().filter(|(at, _)| labels.iter().all(|it| it.0 != *at));
        line(cells.map(|(_, cell)| cell))
    };

    let (mut cuts, mut places) = (Vec::<Cut>::new(), HashMap::new());
    let mut current = vec![String::new(); naming.len()];
    let has_text = |row: &Vec<String>| row.iter().any(|cell| !cell.is_empty());
    for row in body.iter().filter(|&row| Some(row) != header && has_text(row)) {
        for (name, &column) in current.iter_mut().zip(&naming) {
            let Some(cell) = row.get(column).filter(|cell| !cell.is_empty()) else { continue };
            *name = match (header, number(cell)) {
                (Some(header), Some(number)) => {
                    format!("{} {number}", header[column].split(' ').next().unwrap_or_default())
                }
                _ => cell.clone(),
            };
        }
        let place = *places.entry(current.join(" ")).or_insert_with_key(|name| {
            cuts.push((name.clone(), String::new()));
            cuts.len() - 1
        });
        cuts[place].1 += &rest(row);
    }
    let names = header.map(|header| rest(header)).unwrap_or_default();
    for (_, text) in &mut cuts {
        if let Some(words) = words_across(&names, text) {
            *text = words;
            continue;
        }
        match header {
            // A whole week on one row.
            _ if text.lines().count() == 1 && text.matches('\t').count() > 1 => {
                *text = text.replace('\t', "\n");
            }
            Some(header) if rest(header).contains('\t') => text.insert_str(0, &rest(header)),
            _ => {}
        }
    }
    (cuts.len() > 1).then_some(cuts)
}
