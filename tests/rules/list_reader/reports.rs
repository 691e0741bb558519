//! Nothing is dropped without a word.

use recess::words::list::{self, LARGEST_FILE, Layout, ListError, MOST_ENTRIES};

use super::{read, shown};

#[test]
fn each_skipped_line_is_named_with_its_reason() {
    let (word, clue) = ("w".repeat(61), "é".repeat(301));
    let reading = read(&format!(
        "sep=,\nPets,\n\nWord,Clue\ncat,\"two\nlines\"\n123,a number\n,an orphan\n\
         {word},\ndog,{clue}\nCAT,again\nca\u{FFFD}e,a drink"
    ));
    let report = |skip: &list::Skipped| format!("{} {} {}", skip.line, skip.text, skip.reason);
    assert_eq!(
        reading.skipped.iter().map(report).collect::<Vec<_>>(),
        [
            "2 Pets is the title",
            "4 Word,Clue is a heading",
            "7 123 has a word that has no letters",
            "8 an orphan has no word",
            &format!("9 {}… has a word that is longer than 60 characters", &word[..40]),
            "10 dog has a clue that is longer than 300 characters",
            "11 CAT repeats a word from line 5",
            "12 ca\u{FFFD}e has a letter that was lost when the file was saved",
        ]
    );
    assert_eq!(shown(&reading), "CAT=two lines");
}

#[test]
fn a_title_comes_without_its_trimmings() {
    for text in ["# Our pets\ncat", "Our pets:\ncat", "\"Our pets\";;\nWord;Clue;\ncat;;"] {
        assert_eq!(read(text).title.as_deref(), Some("Our pets"), "{text}");
    }
    assert_eq!(read("Word\ncat").title, None);
}

#[test]
fn a_large_file_without_a_letter_is_reported_once_at_most() {
    for (piece, skipped) in
        [("\n", 0), ("\r\n", 0), ("\"", 1), ("\"\n", 1), ("\",", 1), ("12\n", 1)]
    {
        let reading = read(&piece.repeat(LARGEST_FILE / piece.len()));
        assert_eq!((reading.entries.len(), reading.skipped.len()), (0, skipped), "{piece:?}");
    }
}

#[test]
fn lines_are_counted_across_any_gap() {
    let reading = read(&format!("cat{}cat", "\n".repeat(1_000_000)));
    assert_eq!(reading.skipped.iter().map(|skip| skip.line).collect::<Vec<_>>(), [1_000_001]);
    assert_eq!(read(&format!("\n\n{}", "1".repeat(2_000))).skipped[0].line, 3);
}

#[test]
fn the_limits_themselves_are_allowed() {
    let line = |number| format!("w{number:059} - {}\n", "é".repeat(300));
    let full: String = (0..MOST_ENTRIES).map(line).collect();
    assert_eq!(read(&(full.clone() + &line(0))).entries.len(), MOST_ENTRIES);
    assert_eq!(list::read(&(full + "more"), Layout::default()), Err(ListError::TooManyEntries));

    for repeats in ["cat\n", "cat,"].map(|item| item.repeat(30_000)) {
        assert_eq!(list::read(&repeats, Layout::default()), Err(ListError::TooManyEntries));
    }
    assert_eq!(shown(&read(&format!("cat{}", ",,\n".repeat(30_000)))), "CAT");

    let spaces = " ".repeat(LARGEST_FILE);
    assert_eq!(list::decode(spaces.as_bytes()).as_ref(), Ok(&spaces));
    assert_eq!(read(&spaces).entries, []);
    let more = spaces + " ";
    assert_eq!(list::decode(more.as_bytes()), Err(ListError::TooLarge));
    assert_eq!(list::read(&more, Layout::default()), Err(ListError::TooLarge));
}
