//! Reads a teacher's word list however it was typed, pasted or saved.
//!
//! ```
//! use recess::words::list::{self, Layout};
//!
//! let text = list::decode(b"Week 3\r\nClue;Word\r\nA hot drink;caf\xE9\r\n")?;
//! let reading = list::read(&text, Layout::default())?;
//! assert_eq!(reading.title.as_deref(), Some("Week 3"));
//! assert_eq!(list::write(&reading.entries), "CAFÉ - A hot drink\n");
//! # Ok::<(), list::ListError>(())
//! ```

mod cells;
mod code_page;
mod columns;
mod decode;
mod error;
mod folded;
mod heading;
mod layout;
mod marker;
mod names;

mod opening;
mod quotes;
mod reading;
mod row;
mod separator;
mod shape;
mod spacing;
mod split;
mod tidy;
mod turkish;
mod write;

pub use decode::decode;
pub use error::{ListError, Reason};
pub use layout::Layout;
pub use reading::{Reading, Skipped};
pub use write::write;

use super::Word;
use reading::Reader;
use turkish::Capital;

/// The most entries in one list.
pub const MOST_ENTRIES: usize = 5_000;
/// The longest clue, in characters.
pub const LONGEST_CLUE: usize = 300;
/// The largest file, in bytes, and the longest text, in characters.
pub const LARGEST_FILE: usize = 2 * 1024 * 1024;

/// Repeats and faulty lines get this much room, which bounds the work and the report.
const MOST_ITEMS: usize = 4 * MOST_ENTRIES;

/// A word or phrase of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What is to be guessed.
    pub word: Word,
    /// One line of help.
    pub clue: Option<String>,
}

/// Finds the entries in some text, in time proportional to its length.
///
/// # Errors
/// If the text is longer than [`LARGEST_FILE`] or has more than [`MOST_ENTRIES`].
pub fn read(text: &str, layout: Layout) -> Result<Reading, ListError> {
    if text.chars().count() > LARGEST_FILE {
        return Err(ListError::TooLarge);
    }
    let text = tidy::plain(text);
    let rows = split::rows(&text)?;
    let gather = |mut reader| {
        let (header, body) = heading::set_aside(&rows, &mut reader);
        shape::take_entries(header, &body, &mut reader).map(|()| reader)
    };
    let mut reader = gather(Reader::new(layout.clone(), Capital::Plain))?;
    if text.contains(turkish::SIGNS) && reader.has_small_i {
        let guess = if reader.has_turkish_word { Capital::Dotted } else { Capital::Plain };
        if Capital::ask(&mut reader, guess) == Capital::Dotted {
            reader = gather(Reader::new(layout, Capital::Dotted))?;
            Capital::ask(&mut reader, guess);
        }
    }
    Ok(reader.finish())
}

/// Whether `part` is more than half of `whole`.
fn is_most(part: usize, whole: usize) -> bool {
    part > whole / 2
}
