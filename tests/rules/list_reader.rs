//! The reader of word lists. Entries are written here as `WORD=clue|WORD`.

mod files;
mod lookalikes;
mod properties;
mod questions;
mod reports;
mod with_clues;
mod words_alone;

use recess::words::list::{self, Entry, Layout, Reading};

fn read(text: &str) -> Reading {
    list::read(text, Layout::default()).unwrap()
}

fn shown(reading: &Reading) -> String {
    let show = |Entry { word, clue }: &Entry| match clue {
        Some(clue) => format!("{word}={clue}"),
        None => word.to_string(),
    };
    reading.entries.iter().map(show).collect::<Vec<_>>().join("|")
}

/// Reports every text that is misread, not just the first.
#[track_caller]
fn assert_read<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let misread: Vec<String> = cases
        .into_iter()
        .map(|(text, expected)| (text, expected, shown(&read(text))))
        .filter(|(_, expected, found)| expected != found)
        .map(|(text, _, found)| format!("{text:?} gave {found}"))
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[track_caller]
fn assert_all_give(expected: &str, texts: &[&str]) {
    assert_read(texts.iter().map(|&text| (text, expected)));
}
