use proptest::prelude::*;
use recess::choice::Choice;
use recess::words::{Alphabet, KeyLayout, Letter, Matching, Word, WordError};

use crate::support::{letter, seeded, word};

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

#[test]
fn keys_are_whole_alphabets() {
    let keys = |text, layout| Alphabet::of(&[&word(text)]).rows(&word(text), layout).concat().len();
    for &layout in KeyLayout::ALL {
        assert_eq!(keys("café", layout), 26);
        let alphabet = Alphabet::of(&[&word("a")]).rows(&word("a"), layout).concat();
        assert!(('a'..='z').all(|key| alphabet.contains(&letter(key))));
    }
    assert_eq!([keys("ёж", KeyLayout::Qwerty), keys("λόγος", KeyLayout::Qwerty)], [32, 24]);
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_word_has_a_key_for_each_letter_and_reads_back(text in "\\PC{0,20}") {
        if let Ok(word) = Word::parse(&text) {
            for &matching in Matching::ALL {
                let word = word.clone().with_matching(matching);
                let alphabet = Alphabet::of(&[&word]);
                let keys = alphabet.rows(&word, KeyLayout::default()).concat();
                prop_assert!(word.letters().all(|letter| keys.contains(&letter)));
                prop_assert!(keys.iter().all(|&key| alphabet.suits(&word, key)));
            }
            prop_assert_eq!(Word::parse(&word.to_string()), Ok(word));
        }
    }
}
