//! What the solvers decide enters the record as moves, and the rules check it.

use recess::games::hangman::{self, Hangman, Move, Refusal};
use recess::games::snake::{self, Autopilot, Driver, Size, Snake, Speed};
use recess::games::{Game, Outcome, Phase, Session};
use recess::records::Tape;
use recess::words::Clues;

use crate::support::{letter, pack, started, word, words};

fn after_a_and_x(mode: hangman::Mode) -> Session<Hangman> {
    let mut session = Session::new(hangman::given(&words("cat"), mode).unwrap());
    for guess in ['a', 'x'] {
        session.play(Move::Guess(letter(guess)));
    }
    session
}

#[test]
fn a_dodge_must_fit_all_that_has_been_shown() {
    let mut session = after_a_and_x(hangman::Mode::Evil);
    for lie in ["dog", "fax", "baa", "cart", "ba-"] {
        let dodge = session.play(Move::Dodge(letter('t'), word(lie)));
        assert_eq!(dodge, Some(Err(Refusal::Contradiction)), "{lie}");
    }
    session.play(Move::Dodge(letter('t'), word("bad")));
    assert_eq!(
        (session.game().round().bad_guesses(), &session.game().round().puzzle().word),
        (2, &word("bad"))
    );
    assert_eq!(Tape::of(&session).play::<Hangman>().unwrap().game(), session.game());

    let honest = after_a_and_x(hangman::Mode::Classic).play(Move::Dodge(letter('t'), word("bad")));
    assert_eq!(honest, Some(Err(Refusal::Contradiction)));
}

fn watch(tick: u32, speed: u32) -> Session<Snake> {
    let mut session = started::<Snake>(snake::watch(Size::Small, Speed::Fastest, 1));
    let (mut pilot, mut driver) = (Autopilot::new(session.game().field().board()), Driver::new(0));
    while session.phase() == Phase::Playing {
        driver.tick(&mut session, tick, speed, &mut |field| pilot.steer(field));
    }
    session
}

#[test]
fn the_autopilot_plays_the_same_game_at_any_speed_and_its_record_replays_without_it() {
    let slow = watch(10, 1);
    assert_eq!(slow.game().outcome(), Some(Outcome::Won));
    for other in [watch(16, 64), watch(500, 4), Tape::of(&slow).play().unwrap()] {
        assert_eq!(other.game().field(), slow.game().field());
    }
    assert_eq!(watch(5_000, 64).phase(), Phase::Paused);
}

#[test]
fn a_review_keeps_quiet_about_words_that_are_no_answers_for_their_meaning() {
    let clues: Clues = pack("clues");
    assert!(words("silent,inlets,skill").iter().all(|word| clues.may_show(word)));
    assert!(!words("murder,murders,killed").iter().any(|word| clues.may_show(word)));
}
