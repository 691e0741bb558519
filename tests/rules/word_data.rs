//! Checks the committed text, and that the packs say the same.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proptest::prelude::*;
use recess::choice::Choice;
use recess::words::{Answers, Category, Clues, Lexicon, Pack};

use crate::support::{ANSWERS, DICTIONARY, pack, pack_text, seeded, word};

const TABLE: &str = include_str!("../../data/en/answers.tsv");
const ACCEPTED: &str = include_str!("../../data/en/accepted.txt");
const BLOCKED: &str = include_str!("../../data/en/curated/blocked.txt");
const EXCLUDED: &str = include_str!("../../data/en/curated/excluded.tsv");

fn rows() -> impl Iterator<Item = [&'static str; 5]> {
    TABLE.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

fn answers() -> BTreeSet<&'static str> {
    rows().map(|[word, ..]| word).collect()
}

#[test]
fn there_are_enough_words_and_none_twice() {
    assert_eq!(TABLE.lines().next(), Some("word\tcategory\tclue\thangman\tscramble"));
    assert!(answers().len() >= 4_000);
    assert_eq!(answers().len(), rows().count());
    assert!(answers().iter().all(|word| (3..=15).contains(&word.len())));
    assert!(ACCEPTED.lines().count() >= 75_000);
    assert!(ACCEPTED.lines().is_sorted_by(|one, next| one < next));
}

#[test]
fn there_are_twenty_categories_of_forty_words() {
    assert!(Category::all().count() >= 20);
    for category in Category::all() {
        assert!(rows().filter(|row| row[1] == category.id()).count() >= 40, "{category:?}");
    }
}

#[test]
fn every_answer_is_accepted_and_none_is_excluded() {
    let answers = answers();
    assert_eq!(answers.iter().find(|word| !DICTIONARY.accepts(word)), None);
    let mut excluded = EXCLUDED.lines().map(|row| row.split_once('\t').unwrap().0);
    assert_eq!(excluded.find(|word| answers.contains(word)), None);
    for unfit in ["kill", "murder", "gun", "suicide", "drunk", "naked", "noose", "slave", "stupid"]
    {
        assert!(!answers.contains(unfit), "{unfit}");
    }
}

#[test]
fn no_answer_is_a_plain_inflection_of_another() {
    // Each looks like one, and is a word in its own right.
    let allowed = ["news"];
    let answers = answers();
    let is_plural = |word: &&&str| {
        !word.ends_with("ss") && word.strip_suffix('s').is_some_and(|base| answers.contains(base))
    };
    let is_past = |word: &&&str| {
        word.len() > 5
            && word.strip_suffix("ed").is_some_and(|base| {
                answers.contains(base) || answers.contains(&word[..word.len() - 1])
            })
    };
    let inflected = answers.iter().filter(|word| is_plural(word) || is_past(word));
    assert_eq!(
        inflected.filter(|word| !allowed.contains(word)).collect::<Vec<_>>(),
        Vec::<&&str>::new()
    );
}

#[test]
fn the_dictionary_has_both_spellings_and_modern_words_and_nothing_blocked() {
    for word in
        ["colour", "color", "theatre", "theater", "realise", "realize", "email", "blog", "emoji"]
    {
        assert!(DICTIONARY.accepts(word), "{word}");
    }
    assert_eq!(BLOCKED.lines().find(|word| DICTIONARY.accepts(word)), None);
    let anagrams =
        |text| DICTIONARY.anagrams(&word(text)).iter().map(ToString::to_string).collect::<Vec<_>>();
    assert_eq!(anagrams("pear"), ["PARE", "REAP"]);
    assert_eq!(anagrams("spine"), ["PINES", "SNIPE"]);
}

/// The word less a common ending, if at least three letters are left.
fn stem(word: &str) -> &str {
    let endings = [
        "ation", "ment", "ness", "ing", "ion", "ity", "ful", "ous", "ive", "er", "or", "ed", "ly",
        "al", "s", "e", "y",
    ];
    endings
        .iter()
        .find_map(|ending| word.strip_suffix(ending).filter(|stem| stem.len() >= 3))
        .unwrap_or(word)
}

fn leaks(word: &str, clue: &str) -> bool {
    clue.to_lowercase().split(|character: char| !character.is_alphabetic()).any(|part| {
        let is_half = part.len() >= 4 && (word.starts_with(part) || word.ends_with(part));
        part.contains(word) || part.starts_with(stem(word)) || is_half
    })
}

#[test]
fn clues_are_one_line_each_their_own_and_leak_nothing() {
    assert!(
        leaks("teacher", "One who teaches")
            && leaks("rainbow", "Arc after rain")
            && leaks("ant", "Lives on plants")
    );
    let mut seen = BTreeSet::new();
    for [word, _, clue, ..] in rows() {
        assert!((12..=80).contains(&clue.len()) && seen.insert(clue), "{word}: {clue}");
        assert!(!leaks(word, clue), "{word}: {clue}");
    }
    let blocked: BTreeSet<&str> = BLOCKED.lines().collect();
    let text = TABLE.to_lowercase();
    assert_eq!(
        text.split(|character: char| !character.is_alphabetic())
            .find(|part| blocked.contains(part)),
        None
    );
}

#[test]
fn the_table_is_what_the_curated_files_give() {
    let mut curated = BTreeMap::new();
    for folder in ["categories", "general"] {
        for file in fs::read_dir(format!("data/en/curated/{folder}")).unwrap() {
            for row in fs::read_to_string(file.unwrap().path()).unwrap().lines() {
                let cells: Vec<String> = row.split('\t').map(String::from).collect();
                curated.insert(cells[0].clone(), cells[2].clone());
            }
        }
    }
    for row in EXCLUDED.lines() {
        curated.remove(row.split_once('\t').unwrap().0);
    }
    let table: BTreeMap<_, _> =
        rows().map(|[word, _, clue, ..]| (word.to_owned(), clue.to_owned())).collect();
    assert!(curated == table, "run scripts/words");
}

#[test]
fn hard_words_are_short_in_hangman_and_long_in_scramble() {
    let share = |column: usize, level: &str, is_counted: fn(usize) -> bool| {
        let pool: Vec<usize> =
            rows().filter(|row| row[column] == level).map(|row| row[0].len()).collect();
        assert!(pool.len() > 1_000);
        100 * pool.iter().filter(|&&length| is_counted(length)).count() / pool.len()
    };
    let short = |level| share(3, level, |length| length <= 4);
    // Easy has no long words, so more of its own are short.
    assert!(short("hard") > 3 * short("normal") && short("hard") > short("easy"));
    assert_eq!(share(4, "easy", |length| length <= 5), 100);
    assert_eq!(share(4, "normal", |length| (5..=8).contains(&length)), 100);
    assert!(share(4, "hard", |length| length >= 8) > 60);
}

#[test]
fn the_packs_hold_the_text() {
    let clues: Clues = pack("clues");
    assert_eq!(ANSWERS.all().len(), rows().count());
    for (answer, [spelling, category, clue, hangman, scramble]) in ANSWERS.all().iter().zip(rows())
    {
        let packed = [
            answer.spelling(),
            answer.category.map_or("", Category::id),
            answer.hangman.id(),
            answer.scramble.id(),
        ];
        assert_eq!(packed, [spelling, category, hangman, scramble]);
        assert_eq!(clues.of(&answer.word()), Some(clue));
    }
    assert!(ACCEPTED.lines().all(|word| DICTIONARY.accepts(word)));
}

#[test]
fn the_answers_carry_all_their_anagrams() {
    for answer in ANSWERS.all() {
        assert_eq!(ANSWERS.lexicon().anagrams(&answer.word()), DICTIONARY.anagrams(&answer.word()));
    }
    assert!(ANSWERS.lexicon().anagrams(&word("listen")).contains(&word("silent")));
}

#[test]
fn a_page_of_html_is_no_pack() {
    assert!(Answers::unpack("<!doctype html>\n<p>Sign in to the Wi-Fi</p>").is_err());
    assert!(Lexicon::unpack("").is_err());
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_cut_pack_is_refused_and_an_altered_one_never_panics(
        place in any::<prop::sample::Index>(),
        byte in 0..128_u8,
    ) {
        let mut bytes = pack_text("scramble-easy").into_bytes();
        let place = place.index(bytes.len() - 1);
        prop_assert!(Answers::unpack(std::str::from_utf8(&bytes[..place]).unwrap()).is_err());
        bytes[place] = byte;
        if let Ok(answers) = Answers::unpack(std::str::from_utf8(&bytes).unwrap()) {
            prop_assert!(answers.all().iter().all(|answer| answer.word().tiles().len() == answer.spelling().len()));
        }
    }
}

#[test]
fn an_easy_hangman_word_is_short_and_known_at_eight() {
    let folders = ["categories", "general"].map(|name| format!("data/en/curated/{name}"));
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let curated: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let cells = curated.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let known: BTreeSet<&str> = cells.filter(|row| row[1] == "1").map(|row| row[0]).collect();
    let easy: Vec<&str> = rows().filter(|row| row[3] == "easy").map(|[word, ..]| word).collect();
    assert!(easy.len() > 1_000);
    assert_eq!(easy.iter().find(|word| word.len() > 8 || !known.contains(*word)), None);
}
