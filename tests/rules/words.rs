use recess::words::{Letter, Word, WordError};

use crate::support::{letter, word};

#[test]
fn a_tile_is_a_letter_as_a_reader_sees_it() {
    for (text, shown, tiles) in [
        ("café", "CAFÉ", 4),
        ("cafe\u{301}", "CAFE\u{301}", 4),
        ("Straße", "STRAßE", 6),
        ("İzmir", "İZMIR", 5),
        ("ılık", "ILIK", 4),
        ("ёж", "ЁЖ", 2),
        ("λόγος", "ΛΌΓΟΣ", 5),
        ("so\u{AD}ft\u{200B}", "SOFT", 4),
        (" ice\u{A0} cream\n", "ICE CREAM", 9),
    ] {
        assert_eq!((word(text).to_string().as_str(), word(text).tiles().len()), (shown, tiles));
    }
}

#[test]
fn accents_and_case_make_no_other_letter() {
    for (plain, others) in [('E', "eéÈêě"), ('S', "ßẞş"), ('I', "iİıî"), ('Е', "еёЁ"), ('Σ', "σς")]
    {
        assert!(others.chars().all(|other| letter(other).as_char() == plain), "{others}");
    }
    assert_ne!(letter('й'), letter('и'));
    assert_eq!(" -'’ʼ2\u{301}".chars().find_map(Letter::new), None);
}

#[test]
fn capitals_agree_with_the_standard_library() {
    let runs = [
        'a'..='z',
        'à'..='ž',
        'Ǎ'..='ǜ',
        'Ǹ'..='ȟ',
        'ά'..='ώ',
        'Ѐ'..='џ',
        'Ҋ'..='ҿ',
        'Ӑ'..='ԯ',
        'ա'..='ֆ',
        'Ạ'..='ỿ',
    ];
    for character in runs.into_iter().flatten().filter(|character| character.is_alphabetic()) {
        let capital = character.to_uppercase().to_string();
        let expected = if capital.chars().count() == 1 { capital } else { character.to_string() };
        assert_eq!(word(&character.to_string()).to_string(), expected);
    }
}

#[test]
fn unplayable_text_is_refused_with_its_reason() {
    assert_eq!(Word::parse("12 -"), Err(WordError::NoLetters));
    assert_eq!(Word::parse(&"a".repeat(61)), Err(WordError::TooLong));
    assert_eq!(word(&"a".repeat(60)).tiles().len(), 60);
}
