use proptest::prelude::*;
use recess::games::hangman::Places;
use recess::games::hangman::solver::Task;
use recess::games::reverse::{
    Deal, Disagreement, Event, Knowledge, Move, Refusal, Reverse, Slip, Stuck, Thinking, Thought,
};
use recess::games::{Game, Outcome, Session};
use recess::words::{Lexicon, Pack};

use crate::support::{ANSWERS, DICTIONARY, letter, seeded, word};

/// A game in which these guesses have been answered truly.
fn game(spelling: &str, keys: &str) -> Reverse {
    let mut game = Reverse::new(Deal::default());
    game.play(&Move::Length(spelling.len().try_into().unwrap())).unwrap();
    for guess in keys.chars().map(letter) {
        game.play(&Move::Guess(guess)).unwrap();
        game.play(&Move::Answer(Places::of(guess, spelling))).unwrap();
    }
    game
}

fn think<'a>(game: &Reverse, dictionary: &'a Lexicon) -> Thought<'a> {
    Thinking::new(game, &ANSWERS, Some(dictionary)).unwrap().finish()
}

/// Lets the app play to the end, and gives the player's outcome and what the app knew last.
fn play_out(spelling: &str) -> (Option<Outcome>, Knowledge) {
    let mut game = game(spelling, "");
    loop {
        let thought = think(&game, &DICTIONARY);
        game.play(&Move::Guess(thought.letter)).unwrap();
        game.play(&Move::Answer(Places::of(thought.letter, spelling))).unwrap();
        if game.outcome().is_some() {
            assert_eq!(game.check(&word(spelling)), Ok(()));
            return (game.outcome(), thought.knowledge);
        }
    }
}

#[test]
fn the_outcome_is_the_players() {
    assert_eq!(game("cat", "cat").outcome(), Some(Outcome::Lost));
    assert_eq!(game("cat", "bdefgh").outcome(), None);
    let mut won = game("cat", "bdefghi");
    assert_eq!((won.outcome(), won.guesses_left(), won.score()), (Some(Outcome::Won), 0, 70));
    assert_eq!(won.play(&Move::Guess(letter('c'))), Err(Refusal::Finished));
}

#[test]
fn moves_out_of_turn_or_place_are_refused() {
    let mut fresh = Reverse::new(Deal::default());
    assert_eq!(fresh.play(&Move::Guess(letter('e'))), Err(Refusal::OutOfTurn));
    assert_eq!(fresh.play(&Move::Undo), Err(Refusal::NothingToUndo));
    for length in [0, 1, 16, 255] {
        assert_eq!(fresh.play(&Move::Length(length)), Err(Refusal::BadLength));
    }
    let mut game = game("cat", "a");
    assert_eq!(game.play(&Move::Length(4)), Err(Refusal::OutOfTurn));
    assert_eq!(game.play(&Move::Answer(Places::NONE)), Err(Refusal::OutOfTurn));
    for guess in ['a', 'ж'].map(letter) {
        assert_eq!(game.play(&Move::Guess(guess)), Err(Refusal::BadLetter(guess)));
    }
    game.play(&Move::Guess(letter('t'))).unwrap();
    for places in [0b010, 0b1000] {
        assert_eq!(game.play(&Move::Answer(Places(places))), Err(Refusal::NotBlank));
    }
}

#[test]
fn undo_asks_about_the_last_letter_again() {
    let mut slipped = game("cot", "ta");
    slipped.play(&Move::Guess(letter('e'))).unwrap();
    assert_eq!(slipped.play(&Move::Undo), Ok(Event::Undone(letter('a'))));
    assert_eq!(slipped.play(&Move::Answer(Places(0b010))), Ok(Event::Hit(letter('a'), 1)));
    assert_eq!(slipped, game("cat", "ta"));
}

#[test]
fn the_app_goes_from_the_answers_to_the_dictionary_to_spelling() {
    assert_eq!(play_out("elephant"), (Some(Outcome::Lost), Knowledge::Answers(1)));
    assert_eq!(play_out("reconsidering"), (Some(Outcome::Lost), Knowledge::Dictionary(1)));
    assert_eq!(play_out("snorteration"), (Some(Outcome::Lost), Knowledge::Spelling));
    assert_eq!(play_out("qxzqxzqxzqxzqxz"), (Some(Outcome::Won), Knowledge::Spelling));
    let thought = think(&game("blarfing", "blarfin"), &DICTIONARY);
    assert_eq!((thought.letter, thought.knowledge), (letter('g'), Knowledge::Spelling));
}

#[test]
fn the_app_says_why_it_cannot_think() {
    let stuck = |game: &Reverse| Thinking::new(game, &ANSWERS, None).err();
    assert_eq!(stuck(&Reverse::new(Deal::default())), Some(Stuck::OutOfTurn));
    assert_eq!(stuck(&game("cat", "cat")), Some(Stuck::OutOfTurn));
    assert_eq!(stuck(&game("ox", "")), Some(Stuck::NeedsDictionary));
    assert_eq!(stuck(&game("cat", "")), None);
}

#[test]
fn an_offensive_word_is_never_an_example() {
    let dictionary = Lexicon::unpack("zzbadAzzfarAzzughA\nzzbadA\nughA\nend").unwrap();
    let thought = think(&game("zzfar", "z"), &dictionary);
    assert_eq!((thought.knowledge, thought.examples), (Knowledge::Dictionary(3), vec!["zzfar"]));
}

#[test]
fn the_check_names_the_slip() {
    let game = game("cafe", "eso");
    assert_eq!(game.check(&word("Café")), Ok(()));
    let slip = Slip { letter: letter('s'), marked: Places::NONE, actual: Places(0b0100) };
    assert_eq!(game.check(&word("case")), Err(Disagreement::Slips(vec![slip])));
    assert_eq!(game.check(&word("cat")), Err(Disagreement::Length { said: 4, typed: 3 }));
    assert_eq!(game.check(&word("a be")), Err(Disagreement::NotPlainEnglish));
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        1 => (0..17u8).prop_map(Move::Length),
        4 => proptest::char::range('a', 'z').prop_map(|key| Move::Guess(letter(key))),
        2 => Just(Move::Answer(Places::NONE)),
        4 => (0..17usize).prop_map(|place| Move::Answer(Places::NONE.toggled(place))),
        1 => Just(Move::Undo),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_refusal_changes_nothing_and_a_record_replays(
        moves in proptest::collection::vec(any_move(), 0..120),
    ) {
        let mut session = Session::<Reverse>::new(Deal::default());
        for played in moves {
            let before = session.game().clone();
            if !matches!(session.play(played), Some(Ok(_))) {
                prop_assert_eq!(session.game(), &before);
            }
        }
        let again = Session::replay(session.record());
        prop_assert_eq!(again.game(), session.game());
    }
}
