//! From entries back to text.

use super::{Entry, Layout, quotes, read_with_questions};
use crate::words::Word;

/// Text that [`read`](super::read) turns back into these entries, provided that they are as it leaves them:
/// within the limits, without repeats, and with plain spaces and apostrophes.
///
/// It has a `WORD - clue` on each line or, where that would be misread, a table.
pub fn write(entries: &[Entry]) -> String {
    write_with(entries, Word::to_string, Layout::default())
}

/// The same with each word as it was typed, to be read in this layout.
pub(crate) fn write_as_typed(entries: &[Entry], layout: Layout) -> String {
    write_with(entries, Word::as_typed, layout)
}

type Form = fn(&Word) -> String;

fn write_with(entries: &[Entry], form: Form, layout: Layout) -> String {
    let lines = lines(entries, form);
    // A reading has no language, which the entries may have.
    let text = |entry: &Entry| (entry.word.to_string(), entry.clue.clone());
    let reads_back = read_with_questions(&lines, layout)
        .is_ok_and(|(again, _)| again.entries.iter().map(text).eq(entries.iter().map(text)));
    if reads_back { lines } else { table(entries, form) }
}

fn lines(entries: &[Entry], form: Form) -> String {
    let line = |Entry { word, clue }: &Entry| match clue {
        Some(clue) => format!("{} - {clue}\n", form(word)),
        None => format!("{}\n", form(word)),
    };
    entries.iter().map(line).collect()
}

/// Leaves nothing to guess: the numbers keep a word from being taken for a heading, and its start
/// from being taken for a bullet.
fn table(entries: &[Entry], form: Form) -> String {
    let row = |(Entry { word, clue }, number): (&Entry, usize)| {
        let (word, clue) = (form(word), clue.as_deref().unwrap_or_default());
        format!("{number}.\t{}\t{}\n", quotes::added(&word), quotes::added(clue))
    };
    std::iter::once("No.\tWord\tClue\n".into()).chain(entries.iter().zip(1..).map(row)).collect()
}
