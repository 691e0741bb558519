use proptest::prelude::*;
use recess::choice::Choice;
use recess::games::hangman::{
    self, Allowance, Deal, Duel, Event, Hangman, Mode, Move, Puzzle, Refusal,
};
use recess::games::{Game, Outcome, Phase, Session};
use recess::words::Difficulty;

use crate::support::{letter, seeded, word, words};

fn game(text: &str) -> Session<Hangman> {
    Session::new(Deal::of_word(word(text)))
}

fn guess(session: &mut Session<Hangman>, letters: &str) -> Option<Result<Event, Refusal>> {
    letters.chars().fold(None, |_, character| session.play(Move::Guess(letter(character))))
}

#[test]
fn contradiction() {
    let mut session = game("contradiction");
    assert_eq!(guess(&mut session, "t"), Some(Ok(Event::Hit(letter('T'), 2))));
    assert_eq!(guess(&mut session, "E"), Some(Ok(Event::Miss(letter('E')))));
    guess(&mut session, "isnr");
    let round = session.game().round();
    assert_eq!(round.word_so_far(), "_ _ N T R _ _ I _ T I _ N ");
    assert_eq!(round.guesses(), "EINRST".chars().map(letter).collect::<Vec<_>>());
    assert_eq!((round.bad_guesses(), round.guesses_left()), (2, 5));
}

#[test]
fn a_repeat_or_another_alphabet_costs_nothing() {
    let mut session = game("cat");
    assert_eq!(guess(&mut session, "zZ"), Some(Err(Refusal::Repeated(letter('Z')))));
    assert_eq!(guess(&mut session, "ж"), Some(Err(Refusal::OtherAlphabet(letter('Ж')))));
    assert_eq!((session.game().round().bad_guesses(), session.record().moves.len()), (1, 1));
}

#[test]
fn the_last_allowed_bad_guess_loses() {
    assert_eq!(Allowance::default().get(), 7);
    for (&allowance, allowed) in Allowance::ALL.iter().zip(4..) {
        let mut deal = Deal::of_word(word("zoo"));
        deal.allowance = allowance;
        let mut session = Session::<Hangman>::new(deal);
        guess(&mut session, &"abcdefghijkl"[..allowed - 1]);
        assert_eq!(session.phase(), Phase::Playing);
        guess(&mut session, "y");
        assert_eq!((session.game().outcome(), session.game().score()), (Some(Outcome::Lost), 0));
        assert_eq!(guess(&mut session, "z"), None);
    }
}

#[test]
fn what_is_not_a_letter_is_shown_and_the_word_can_be_won() {
    for (text, shown, keys) in [
        ("ice cream", "_ _ _   _ _ _ _ _ ", "iceram"),
        ("T-shirt", "_ - _ _ _ _ _ ", "tshir"),
        ("don’t", "_ _ _ ’ _ ", "dont"),
        ("R2-D2", "_ 2 - _ 2 ", "rd"),
        ("café", "_ _ _ _ ", "cafe"),
        ("Straße", "_ _ _ _ _ _ ", "strae"),
        ("İzmir", "_ _ _ _ _ ", "izmr"),
        ("ёж", "_ _ ", "ёж"),
    ] {
        let mut session = game(text);
        assert_eq!(session.game().round().word_so_far(), shown);
        guess(&mut session, keys);
        assert_eq!(session.game().outcome(), Some(Outcome::Won), "{text}");
    }
}

#[test]
fn the_clue_costs_one_bad_guess_and_never_the_last() {
    let mut session = game("cat");
    assert_eq!(session.play(Move::BuyClue), Some(Ok(Event::Clue)));
    assert_eq!(session.play(Move::BuyClue), Some(Err(Refusal::ClueTaken)));
    assert_eq!(session.game().round().guesses_left(), 6);

    let mut session = game("cat");
    guess(&mut session, "uvwxyz");
    assert_eq!(session.play(Move::BuyClue), Some(Err(Refusal::LastGuess)));
    assert_eq!(session.game().round().guesses_left(), 1);
}

#[test]
fn the_score_rewards_few_misses_and_hard_words_but_not_a_large_allowance() {
    let score = |difficulty, allowed, keys| {
        let mut deal = Deal::of_word(Puzzle { difficulty, ..word("cat").into() });
        deal.allowance = Allowance::from_id(allowed).unwrap();
        let mut session = Session::<Hangman>::new(deal);
        guess(&mut session, keys);
        session.game().score()
    };
    assert_eq!(score(Difficulty::Easy, "7", "cat"), 120);
    assert_eq!(score(Difficulty::Hard, "7", "cat"), 240);
    assert_eq!(score(Difficulty::Hard, "7", "xycat"), 200);
    assert_eq!(score(Difficulty::Hard, "12", "xycat"), 200);
}

#[test]
fn given_words_are_each_played_once_but_a_streak_ends_at_a_loss() {
    let play = |mode| {
        let mut session =
            Session::<Hangman>::new(hangman::given(&words("cat,dog,hen"), mode).unwrap());
        assert_eq!(session.play(Move::NextWord), Some(Err(Refusal::Unfinished)));
        for keys in ["cat", "abcefhi", "hen"] {
            guess(&mut session, keys);
            session.play(Move::NextWord);
        }
        (session.game().word_number(), session.game().words_won(), session.phase())
    };
    assert_eq!(play(Mode::Classic), (3, 2, Phase::Over));
    assert_eq!(play(Mode::Streak), (2, 1, Phase::Over));
}

#[test]
fn a_duel_swaps_roles_and_keeps_the_tally() {
    let duel = Duel::default().after(Outcome::Won);
    assert_eq!((duel.points(), duel.setter()), ([0, 1], 1));
    assert_eq!(duel.after(Outcome::Lost).points(), [0, 2]);
    assert_eq!(duel.after(Outcome::Won).points(), [1, 1]);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn bad_guesses_are_the_absent_letters_and_the_record_replays(
        text in "[a-z]{1,12}",
        keys in "[a-zA-Z]{0,30}",
    ) {
        let mut session = game(&text);
        guess(&mut session, &keys);
        let round = session.game().round();
        let absent = round.guesses().iter().filter(|guess| !text.to_uppercase().contains(guess.as_char()));
        prop_assert_eq!(usize::from(round.bad_guesses()), absent.count());
        prop_assert_eq!(round.outcome() == Some(Outcome::Won), !round.word_so_far().contains('_'));
        let replayed = Session::replay(session.record());
        prop_assert_eq!(replayed.game(), session.game());
        prop_assert_eq!(replayed.record().elapsed, session.record().elapsed);
    }
}
