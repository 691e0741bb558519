//! Reads a teacher's word list however it was typed, pasted or saved.
//!
//! ```
//! use recess::words::list::{self, Layout};
//!
//! let text = "Week 3\r\nClue;Word\r\nA hot drink;café\r\n";
//! let reading = list::read(text, Layout::default())?;
//! assert_eq!(reading.title.as_deref(), Some("Week 3"));
//! assert_eq!(list::write(&reading.entries), "CAFÉ - A hot drink\n");
//! # Ok::<(), list::ListError>(())
//! ```

mod anki;
mod cells;
mod columns;
mod error;
mod file;
mod folded;
mod heading;
mod languages;
mod layout;
mod marker;
mod names;
mod notes;
mod opening;
mod question;
mod quotes;
mod reading;
mod row;
mod separator;
mod shape;
mod spacing;
mod split;
mod stacked;
mod term;
mod tidy;
mod turkish;
mod workbook;
mod write;

pub use crate::compat::{decode, read};
pub use error::{ListError, Reason};
pub(crate) use file::{Decoded, ENCODINGS, decode_file, is_document};
pub use layout::Layout;
pub(crate) use question::{Answer, Question, Topic};
pub use reading::{Reading, Skipped};
pub(crate) use term::{MOST_WEEKS, Part, weeks};
pub(crate) use workbook::{is_workbook, workbook_text};
pub use write::write;
pub(crate) use write::write_as_typed;

use super::{Word, WordError};
use reading::Reader;
use row::Row;
use turkish::Capital;

/// What the fuzzer needs beyond the public names. It is in no other build.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use super::file::decode_file;
}

/// The most entries in one list.
pub const MOST_ENTRIES: usize = 5_000;
/// The longest clue, in characters.
pub const LONGEST_CLUE: usize = 300;
/// The largest file, in bytes, and the longest text, in characters.
pub const LARGEST_FILE: usize = 2 * 1024 * 1024;

/// Repeats and faulty lines get this much room, which bounds the work and the report.
const MOST_ITEMS: usize = 4 * MOST_ENTRIES;
/// A longer text without a letter is reported once, not line by line. In bytes.
const LONGEST_WITHOUT_LETTERS: usize = 1_000;

/// A word or phrase of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What is to be guessed.
    pub word: Word,
    /// One line of help.
    pub clue: Option<String>,
}

/// Finds the entries in some text, in time proportional to its length. The questions come beside
/// the reading, for the caller to word, and [`Reading::questions`] is left empty.
pub(crate) fn read_with_questions(
    text: &str,
    layout: Layout,
) -> Result<(Reading, Vec<Question>), ListError> {
    if text.chars().count() > LARGEST_FILE {
        return Err(ListError::TooLarge);
    }
    let text = tidy::plain(text);
    let reader = if text.len() > LONGEST_WITHOUT_LETTERS && !tidy::has_letters(&text) {
        skip_all(&text, layout)
    } else if let Some(export) = anki::Export::read(&text)? {
        gather(&text, layout, &|reader| export.take_entries(reader))?
    } else {
        let rows = split::rows(&text)?;
        gather(&text, layout, &|reader| take_entries(&rows, reader))?
    };
    Ok(reader.finish())
}

fn skip_all(text: &str, layout: Layout) -> Reader {
    let mut reader = Reader::new(layout, Capital::Plain);
    if let Some(start) = text.find(|character: char| !character.is_whitespace()) {
        let line = 1 + text[..start].matches('\n').count();
        reader.skip(line, &text[start..], Reason::Unplayable(WordError::NoLetters));
    }
    reader
}

/// Takes the entries, and takes them again if they turn out to be Turkish.
fn gather(
    text: &str,
    layout: Layout,
    take: &dyn Fn(&mut Reader) -> Result<(), ListError>,
) -> Result<Reader, ListError> {
    let mut reader = Reader::new(layout.clone(), Capital::Plain);
    take(&mut reader)?;
    let is_told = layout.answer(Topic::Capital.name()).is_some();
    if (is_told || text.contains(turkish::SIGNS)) && reader.has_small_i {
        let guess = if reader.has_turkish_word { Capital::Dotted } else { Capital::Plain };
        if Capital::ask(&mut reader, guess) == Capital::Dotted {
            reader = Reader::new(layout, Capital::Dotted);
            take(&mut reader)?;
            Capital::ask(&mut reader, guess);
        }
    }
    Ok(reader)
}

fn take_entries(rows: &[Row], reader: &mut Reader) -> Result<(), ListError> {
    let paired = stacked::pair_up(rows, reader);
    let (header, body) = heading::set_aside(paired.as_deref().unwrap_or(rows), reader);
    shape::take_entries(header, &body, reader)
}

/// A line without its number or bullet.
pub(crate) fn without_marker(line: &str) -> &str {
    marker::strip(line, line.trim_start().starts_with(|it: char| it.is_ascii_digit()))
        .unwrap_or(line)
}

/// Whether `part` is more than half of `whole`.
pub(crate) fn is_most(part: usize, whole: usize) -> bool {
    part > whole / 2
}
