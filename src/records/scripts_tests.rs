//! Words of any language in play and on tape. They are here, as orthographies are not public.

use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use proptest::{prop_assert, prop_assert_eq, proptest};

use super::Tape;
use crate::choice::Choice;
use crate::games::hangman::{Deal, Event, Hangman, Move};
use crate::games::{Game, Outcome, Session};
use crate::words::orthography_tests::{ALPHABETS, graphemes, orthography};
use crate::words::{KeyLayout, Matching};

#[test]
fn forms_of_one_letter_are_one_guess() {
    for (tag, text, typed, places) in [
        ("he", "שמים", 'מ', 2),
        ("he", "שמים", 'ם', 2),
        ("ar", "أمل", 'ا', 1),
        ("fa", "کودک", 'ك', 2),
        ("el", "σεισμός", 'ς', 3),
        ("hi", "नमस्ते", 'त', 1),
    ] {
        for &matching in &Matching::ALL[..2] {
            let orthography = orthography(tag, matching);
            let mut game = Hangman::new(Deal::of_word(orthography.read(text, graphemes).unwrap()));
            let letter = orthography.letters(typed)[0];
            assert_eq!(game.play(&Move::Guess(letter)), Ok(Event::Hit(letter, places)), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 1_500,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_word_in_any_language_is_won_from_its_keys_and_replays(
        language in select(ALPHABETS.languages().collect::<Vec<_>>()),
        matching in select(&Matching::ALL[..2]),
        text in "\\PC{0,12}|[a-zà-ÿ ]{1,60}|[ऀ-ॿ]{1,20}|[가-힣]{1,40}",
    ) {
        let orthography = ALPHABETS.get(language, matching).unwrap();
        if let Some(word) = orthography.read(&text, graphemes) {
            let keys = orthography.keys(&word, &[&word], KeyLayout::default()).rows.concat();
            let mut session = Session::<Hangman>::new(Deal::of_word(word.clone()));
            for &key in keys.iter().filter(|&&key| word.tiles().iter().any(|tile| tile.holds(key))) {
                session.play(Move::Guess(key));
            }
            prop_assert_eq!(session.game().outcome(), Some(Outcome::Won));
            let again = Tape::of(&session).play::<Hangman>();
            prop_assert!(again.is_ok_and(|again| again.game() == session.game()));
        }
    }
}
