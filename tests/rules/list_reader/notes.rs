//! Descriptions and instructions among the words.

use recess::words::list::Reason;

use super::{answered, assert_all_give, assert_read, read, shown};

const WEEKS: &str = "Autumn term spellings\n\nWeek 1\n\nSoft sounds, and one topic word\n\n\
    1. city\n2. giant\n3. fossil\n\nWeek 2\n\nLong vowels, and one topic word\n\n\
    1. train\n2. beach\n3. granite\n\nWeek 3\n\nWords that end in ure\n\n\
    1. nature\n2. picture\n3. marble\n";

#[test]
fn each_week_may_have_a_description() {
    let words = "CITY|GIANT|FOSSIL|TRAIN|BEACH|GRANITE|NATURE|PICTURE|MARBLE";
    let marked = |mark| {
        ["1. ", "2. ", "3. "]
            .iter()
            .fold(WEEKS.into(), |text: String, number| text.replace(number, mark))
    };
    for text in [
        WEEKS.into(),
        WEEKS.replace(". ", ".\t"),
        WEEKS.replace(". ", " "),
        marked("• "),
        marked(""),
    ] {
        assert_all_give(words, &[&text, &text.replace("\n\n", "\n")]);
    }
    let reading = read(WEEKS);
    assert_eq!(reading.title.as_deref(), Some("Autumn term spellings"));
    let last = reading.skipped.last().unwrap();
    assert_eq!((last.line, &*last.text, last.reason), (21, "Words that end in ure", Reason::Note));
}

#[test]
fn other_lines_among_the_words() {
    assert_all_give(
        "CAT|DOG|FIG|PLUM",
        &[
            "Animals\n1. cat\n2. dog\nFruit\n1. fig\n2. plum",
            "Animals\n- cat\n- dog\n\nFruit\n- fig\n- plum",
            "Week 1\n1. cat\n2. dog\nWeek 2\nFocus: fruit\nTest on Friday\n3. fig\n4. plum",
            "Week 1\nOur pets\ncat\ndog\nWeek 2\nSoft fruit\nfig\nplum",
            "Week 1\n\nOur pets\n\ncat\ndog\n\nWeek 2\n\nSoft fruit\n\nfig\nplum",
            "Week 1: pets\ncat\ndog\nWeek 2: fruit\nfig\nplum",
            "Week 1\nThis week, we look at our pets.\ncat, dog, fig, plum",
            "1. cat\n2. dog\n3. fig\n4. plum\n\nLearn these by Friday",
            "cat\ndog\nfig\nplum\n\nPlease practise every night.",
        ],
    );
    assert_read([(
        "Week 1\ncat - a pet\ndog - it barks\nWeek 2\nThings that we eat\nfig - a fruit",
        "CAT=a pet|DOG=it barks|FIG=a fruit",
    )]);
}

#[test]
fn a_word_that_lacks_a_number_or_is_long_stays() {
    assert_read([
        ("1. cat\n2. dog\nfig", "CAT|DOG|FIG"),
        ("1. cat\nice cream\n3. fig", "CAT|ICE CREAM|FIG"),
        ("Week 1\nUnited States of America\nPeru\nChad", "UNITED STATES OF AMERICA|PERU|CHAD"),
        ("Week 1\nNew York\ncat\nWeek 2\ndog\nfig", "NEW YORK|CAT|DOG|FIG"),
        ("Week 1\nonce upon a time\ncat\ndog", "ONCE UPON A TIME|CAT|DOG"),
    ]);
}

#[test]
fn the_guess_can_be_overruled() {
    let text = "1. cat\n2. dog\nFruit\n1. fig\n2. plum";
    assert_eq!(shown(&read(text)), "CAT|DOG|FIG|PLUM");
    assert_eq!(answered(text, "notes", "word"), "CAT|DOG|FRUIT|FIG|PLUM");
    assert_eq!(answered("1. cat\n2. dog\nthanks", "notes", "note"), "CAT|DOG");
}
