//! The reader of word lists. Entries are written here as `WORD=clue|WORD`.

mod anki;
mod files;
mod languages;
mod lookalikes;
mod notes;
mod properties;
mod questions;
mod reports;
mod two_lines;
mod with_clues;
mod words_alone;

use recess::words::list::{self, Entry, Layout, Reading};

fn read(text: &str) -> Reading {
    list::read(text, Layout::default()).unwrap()
}

/// The entries once a question has been given this answer, which it must offer.
#[track_caller]
fn answered(text: &str, name: &str, id: &str) -> String {
    let mut layout = Layout::default();
    layout.choose(name, id);
    let reading = list::read(text, layout).unwrap();
    let is_taken = reading.questions.iter().any(|menu| menu.name == name && menu.chosen == id);
    assert!(is_taken, "{text:?} asks {:?}", reading.questions);
    shown(&reading)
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
