//! Finds the names in whatever was pasted from a register or a spreadsheet.

use super::names::Name;
use crate::words::list::without_marker;
use crate::words::tidied;

/// A column of names is headed by one of these, in the languages of the interface.
const HEADINGS: &str = "name names surname forename firstname lastname pupil pupils student \
    students nombre nombres apellido apellidos alumno alumnos estudiante nom noms prénom élève \
    élèves vorname nachname familienname schüler nome nomes sobrenome apelido aluno alunos имя \
    фамилия фио ученик الاسم اسم الطالب التلميذ اللقب";
/// What else such a heading may hold.
const QUALIFIERS: &str = "first last full given family legal preferred childs and of y e et und \
    de del do primer segundo completo complet famille и الأول العائلة الكامل";
/// A title may stand above the headings.
const MOST_TITLE_LINES: usize = 3;
/// Fewer pupils may well have a surname in common.
const FEWEST_SHARING_A_CLASS: usize = 3;

struct Row<'a> {
    line: &'a str,
    separator: char,
    cells: Vec<String>,
}

/// They may be numbered, or in columns among others, or all on one line.
pub fn names_in(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|it| !it.trim().is_empty()).collect();
    let entries = lines.iter().flat_map(|line| entries_in(line, lines.len() == 1));
    let rows: Vec<Row> = entries.map(Row::new).collect();
    let is_header = |(place, row): (usize, &Row)| {
        (place == 0 || row.cells.len() > 1) && row.cells.iter().any(|cell| is_heading(cell))
    };
    let header = rows.iter().enumerate().take(MOST_TITLE_LINES + 1).position(is_header);
    let pupils = &rows[header.map_or(0, |place| place + 1)..];
    let header = header.map(|place| &rows[place]).filter(|row| row.cells.len() > 1);
    let is_name: Vec<bool> = match header {
        Some(header) => header.cells.iter().map(|cell| is_heading(cell)).collect(),
        None => varying_columns(pupils),
    };
    let name = |row: &Row| {
        let is_in_columns = header.is_none_or(|header| header.separator == row.separator);
        row.name(if is_in_columns && row.cells.len() > 1 { &is_name } else { &[] })
    };
    pupils.iter().map(name).collect()
}

/// A line is one pupil's, unless it is plainly a run of several.
fn entries_in(line: &str, is_alone: bool) -> Vec<&str> {
    let separator = separator_of(line);
    let mut parts = split(line, separator);
    parts.retain(|part| part.contains(char::is_alphabetic));
    let is_run = match separator {
        _ if line.split([separator, ' ']).any(is_date) => false,
        ';' => is_alone || parts.iter().all(|part| part.contains(',')),
        ',' => is_alone && line.matches(',').count() > 1,
        _ => is_alone && parts.len() > 2,
    };
    if is_run && !parts.iter().skip(1).any(|part| is_heading(part)) { parts } else { vec![line] }
}

impl<'a> Row<'a> {
    fn new(line: &'a str) -> Self {
        let separator = separator_of(line);
        Self { line, separator, cells: split(line, separator).into_iter().map(bare).collect() }
    }

    /// `is_name` rules columns out. Of the others, a name ends before a date or a class such as 3B.
    fn name(&self, is_name: &[bool]) -> String {
        let is_pair = self.separator == ',' && self.cells.len() == 2;
        // "Brown, Ann 2" is how a teacher tells two apart.
        let is_data = |cell: &&str| {
            if is_pair {
                cell.starts_with(char::is_numeric)
            } else {
                cell.contains(char::is_numeric)
            }
        };
        let columns = self.cells.iter().enumerate().filter(|it| is_name.get(it.0) != Some(&false));
        let cells = columns.map(|it| it.1.as_str()).filter(|cell| !cell.is_empty());
        let parts: Vec<&str> = cells.skip_while(is_data).take_while(|it| !is_data(it)).collect();
        let is_whole = parts.is_empty() && is_name.is_empty() || is_pair && parts.len() == 2;
        let name = if is_whole { bare(self.line) } else { parts.join(" ") };
        name.split(' ').take_while(|word| !is_date(word)).collect::<Vec<_>>().join(" ")
    }
}

/// Past the first two, a column that is the same for everyone is their class.
fn varying_columns(rows: &[Row]) -> Vec<bool> {
    let Some(first) = rows.first().filter(|it| it.cells.len() > 2) else { return Vec::new() };
    let varies = |(place, cell): (usize, &String)| {
        place < 2
            || rows.len() < FEWEST_SHARING_A_CLASS
            || rows.iter().any(|row| row.cells.get(place) != Some(cell))
    };
    first.cells.iter().enumerate().map(varies).collect()
}

fn separator_of(line: &str) -> char {
    ['\t', ';'].into_iter().find(|&it| line.trim().contains(it)).unwrap_or(',')
}

/// Whatever is between quotes stays together.
fn split(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let is_end = |character| {
        is_quoted ^= character == '"';
        character == separator && !is_quoted
    };
    line.split(is_end).collect()
}

fn bare(text: &str) -> String {
    without_marker(&tidied(&text.replace('"', ""))).trim_matches([' ', ',', ';']).into()
}

fn is_heading(cell: &str) -> bool {
    let is_among = |all: &str, word: &str| {
        let word = Name::new(word);
        all.split(' ').any(|known| Name::new(known) == word)
    };
    let words = || cell.split([' ', ',', '_', '/']).filter(|word| !word.is_empty());
    words().all(|word| is_among(HEADINGS, word) || is_among(QUALIFIERS, word))
        && words().any(|word| is_among(HEADINGS, word))
}

fn is_date(word: &str) -> bool {
    word.starts_with(char::is_numeric) && word.matches(['/', '.', '-']).count() == 2
}
