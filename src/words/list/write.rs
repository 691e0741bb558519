//! From entries back to text.

use super::{Entry, Layout, quotes, read_with_questions};

/// Text that [`read`](super::read) turns back into these entries, provided that they are as it leaves them:
/// within the limits, without repeats, and with plain spaces and apostrophes.
///
/// It has a `WORD - clue` on each line or, where that would be misread, a table.
pub fn write(entries: &[Entry]) -> String {
    let lines = lines(entries);
    let reads_back = read_with_questions(&lines, Layout::default())
        .is_ok_and(|(again, _)| again.entries == entries);
    if reads_back { lines } else { table(entries) }
}

fn lines(entries: &[Entry]) -> String {
    let line = |Entry { word, clue }: &Entry| match clue {
        Some(clue) => format!("{word} - {clue}\n"),
        None => format!("{word}\n"),
    };
    entries.iter().map(line).collect()
}

/// Leaves nothing to guess: the numbers keep a word from being taken for a heading, and its start
/// from being taken for a bullet.
fn table(entries: &[Entry]) -> String {
    let row = |(Entry { word, clue }, number): (&Entry, usize)| {
        let (word, clue) = (word.to_string(), clue.as_deref().unwrap_or_default());
        format!("{number}.\t{}\t{}\n", quotes::added(&word), quotes::added(clue))
    };
    std::iter::once("No.\tWord\tClue\n".into()).chain(entries.iter().zip(1..).map(row)).collect()
}
