use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use recess::words::Word;
use recess::words::list::{self, Entry, Layout};

use super::read;
use crate::support::seeded;

/// Whatever means something to the reader.
const PIECES: &[&str] = &[
    "cat",
    "Dog",
    "é",
    "ß",
    "ёж",
    "word",
    "Clue",
    "Week",
    "a",
    "sep=",
    "1",
    "2",
    "1.",
    "2)",
    "a)",
    " ",
    " ",
    "   ",
    ",",
    ", ",
    ";",
    "|",
    ":",
    "-",
    " - ",
    "—",
    "=",
    "\"",
    "\"",
    "“",
    "”",
    "'",
    "•",
    "#",
    ".",
    "(",
    "<b>",
    "\u{301}",
    "English",
    "Deutsch",
    "It is a pet",
    "&amp;",
    "[sound:",
    "]",
    "{{c1::",
    "}}",
];
const BREAKS: &[&str] = &["\n", "\n", "\n", "\r", "\t", "\u{A0}", "’", "\u{202A}", "\0"];
const OPENINGS: &[&str] =
    &["", "", "", "", "#html:true\n", "#separator:comma\n#guid column:1\n#columns:"];

fn phrase() -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..6)
        .prop_map(|pieces| pieces.concat().split_whitespace().collect::<Vec<_>>().join(" "))
}

fn text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![3 => select(PIECES), 1 => select(BREAKS)];
    (select(OPENINGS), vec(piece, 0..40))
        .prop_map(|(opening, pieces)| opening.to_owned() + &pieces.concat())
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn what_is_written_is_read_back(pairs in vec((phrase(), phrase()), 0..6)) {
        let mut entries: Vec<Entry> = Vec::new();
        for (word, clue) in pairs {
            if let Ok(word) = Word::parse(&word) && entries.iter().all(|entry| entry.word != word) {
                entries.push(Entry { word, clue: (!clue.is_empty()).then_some(clue) });
            }
        }
        prop_assert_eq!(read(&list::write(&entries)).entries, entries);
    }

    #[test]
    fn any_text_gives_a_list_that_can_be_written(text in text()) {
        let entries = read(&text).entries;
        prop_assert_eq!(read(&list::write(&entries)).entries, entries);
    }

    #[test]
    fn every_answer_offered_is_taken(text in text()) {
        for question in read(&text).questions {
            for (id, _) in &question.entries {
                let mut layout = Layout::default();
                layout.choose(question.name, id);
                let again = list::read(&text, layout).unwrap().questions;
                prop_assert!(again.iter().any(|menu| menu.name == question.name && menu.chosen == *id));
            }
        }
    }

    #[test]
    fn no_bytes_cause_a_panic(bytes in vec(any::<u8>(), 0..40), characters in vec(any::<char>(), 0..40)) {
        read(&list::decode(&bytes).unwrap_or_default());
        read(&String::from_iter(characters));
    }
}
