use proptest::prelude::*;
use recess::games::scramble;
use recess::records::{Address, AddressError, Mode, Setup};
use recess::words::Difficulty;

use crate::support::{seeded, words};

fn parse(fragment: &str) -> Result<Address, AddressError> {
    Address::parse(fragment, str::to_owned)
}

fn setup(fragment: &str) -> Setup {
    let Ok(Address::Game(setup)) = parse(fragment) else { panic!("{fragment}") };
    setup
}

#[test]
fn each_screen_has_its_path() {
    for screen in ["hangman", "scramble", "snake", "linked-list", "settings", "daily", "stats"] {
        let address = parse(&format!("#/{screen}")).unwrap();
        assert_eq!((address.screen(), address.to_string()), (screen, format!("#/{screen}")));
    }
    assert!(["", "#", "#/"].iter().all(|home| parse(home) == Ok(Address::Home)));
}

#[test]
fn parameters_are_read_and_unknown_ones_ignored() {
    let expected = Setup {
        difficulty: Some(Difficulty::Hard),
        seed: Some(u32::MAX),
        ..Setup::new(Mode::Scramble(scramble::Mode::Relaxed))
    };
    assert_eq!(
        setup("#/scramble?mode=relaxed&difficulty=HARD&utm_source=chat&seed=4294967295"),
        expected
    );
}

#[test]
fn case_and_stray_spaces_in_words_do_not_matter() {
    for list in ["Apple, PEAR ,", "Apple,%20PEAR%20,", "Apple%2C+PEAR+%2C"] {
        assert_eq!(setup(&format!("#/hangman?words={list}")).words, words("apple,pear"));
    }
    assert_eq!(setup("#/hangman?words=caf%C3%A9,ice%20cream").words, words("café,ice cream"));
}

#[test]
fn a_sentence_s_punctuation_is_no_part_of_an_address() {
    for ending in [".", ")", ").", "!", ","] {
        assert_eq!(setup(&format!("#/snake?seed=5{ending}")).seed, Some(5));
        assert_eq!(setup(&format!("#/hangman?words=cat{ending}")).words, words("cat"));
    }
    assert_eq!(setup("#/hangman?words=tear (rip)").words, words("tear (rip)"));
}

#[test]
fn a_bad_address_names_its_cause() {
    for (fragment, cause) in [
        ("#/chess", "chess"),
        ("#/snake?mode=duel", "“duel” as the mode"),
        ("#/snake?difficulty=brutal", "easy, normal, hard"),
        ("#/snake?seed=4294967296", "as the seed"),
        ("#/snake?seed=-1", "as the seed"),
        ("#/snake?mode=levels&level=0", "as the level"),
        ("#/hangman?mode=daily&date=2026-02-30", "as the date"),
        ("#/hangman?category=nope", "animals"),
        ("#/hangman?words=,", "from 1 to 1000 words"),
        ("#/hangman?words=cat,123", "“123” in the address has no letters"),
        ("#/hangman?words=caf%C3", "words cannot be read"),
    ] {
        let message = parse(fragment).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(
        parse(&format!("#/hangman?words={}", "a,".repeat(1_001))).unwrap_err().to_string().len()
            < 200
    );
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn whatever_opens_is_written_back_the_same(
        fragment in "#/(hangman|snake|scramble)\\?((mode=(hunt|wrap|duel)|seed=[0-9]{1,10}|level=[0-9]|size=small|category=birds|words=\\PC{1,12})&){0,3}",
    ) {
        if let Ok(address) = parse(&fragment) {
            prop_assert_eq!(parse(&address.to_string()), Ok(address));
        }
    }
}

#[test]
fn the_first_releases_types_refuse_what_they_cannot_name() {
    for newer in ["#/snake?mode=arcade&size=tall", "#/levels", "#/badges", "#/modes/snake"] {
        assert!(Address::parse(newer, str::to_owned).is_err(), "{newer}");
    }
    assert!(Address::parse("#/snake?mode=arcade&size=small", str::to_owned).is_ok());
}
