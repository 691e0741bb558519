use recess::choice::Choice;
use recess::games::hunt::{self, Clock, Event, Hunt, Move, Refusal, Tray};
use recess::games::{Game, Outcome, Phase, Session};
use recess::words::Difficulty;

use crate::support::{ANSWERS, DICTIONARY, letter, started, stock, wait, word, words};

fn game(clock: Clock) -> Session<Hunt> {
    started(hunt::given(&words("planet,garden"), &ANSWERS, &DICTIONARY, clock, 1).unwrap().unwrap())
}

fn submit(session: &mut Session<Hunt>, word: &str) -> Result<Event, Refusal> {
    session.play(Move::Submit(word.into())).unwrap()
}

#[test]
fn every_deal_has_six_or_seven_tiles_and_eight_common_words() {
    for &difficulty in Difficulty::ALL {
        for seed in 0..15 {
            let deal = hunt::drawn(stock(), difficulty, Clock::Timed, seed).unwrap();
            assert_eq!(deal.racks().len(), 5);
            for rack in deal.racks() {
                let tiles = Tray::new(rack).tiles().count();
                assert!((6..=7).contains(&tiles) && rack.common.len() >= 8);
                assert!(
                    rack.common
                        .iter()
                        .all(|common| !ANSWERS.find(&word(common)).unwrap().is_name())
                );
                assert_eq!(rack.common.last().unwrap().len(), tiles);
            }
        }
    }
    for poor in ["cat", "rhythm", "ice cream"] {
        assert!(hunt::given(&words(poor), &ANSWERS, &DICTIONARY, Clock::Timed, 1).is_err());
    }
}

#[test]
fn common_words_fill_slots_and_others_need_the_dictionary() {
    let mut session = game(Clock::Untimed);
    assert_eq!(
        submit(&mut session, "plan"),
        Ok(Event::Found { points: 80, is_bonus: false, opens_next: false })
    );
    assert_eq!(submit(&mut session, "plan"), Err(Refusal::Repeated));
    assert_eq!(submit(&mut session, "at"), Err(Refusal::TooShort));
    assert_eq!(submit(&mut session, "apple"), Err(Refusal::OtherTiles));
    assert_eq!(submit(&mut session, "leapt"), Err(Refusal::NotCommon));
    let bonus = session.play(Move::Bonus("leapt".into()));
    assert_eq!(bonus, Some(Ok(Event::Found { points: 125, is_bonus: true, opens_next: false })));
    assert_eq!(session.game().score(), 205);
}

#[test]
fn only_a_word_of_every_tile_opens_the_next_round() {
    let mut session = game(Clock::Timed);
    assert!(matches!(submit(&mut session, "planet"), Ok(Event::Found { opens_next: true, .. })));
    assert_eq!(session.play(Move::NextRound), Some(Err(Refusal::RoundUnfinished)));
    wait(&mut session, 130_000);
    assert_eq!(submit(&mut session, "plan"), Err(Refusal::RoundOver));
    session.play(Move::NextRound);
    assert_eq!(
        (session.game().round_number(), session.game().countdown().unwrap().seconds()),
        (2, 120)
    );
    wait(&mut session, 120_000);
    assert_eq!(session.game().outcome(), Some(Outcome::Lost));
    let replayed = Session::replay(session.record());
    assert_eq!(replayed.game(), session.game());
    assert_eq!(replayed.record().elapsed, session.record().elapsed);
}

#[test]
fn filling_every_slot_of_every_round_wins() {
    let mut session = game(Clock::Untimed);
    while session.phase() == Phase::Playing {
        for common in session.game().rack().common.clone() {
            submit(&mut session, &common).unwrap();
        }
        session.play(Move::NextRound);
    }
    assert_eq!((session.game().outcome(), session.game().round_number()), (Some(Outcome::Won), 2));
}

#[test]
fn the_tray_gives_each_tile_once() {
    let mut tray = Tray::new(game(Clock::Untimed).game().rack());
    assert_eq!(
        "peez".chars().map(|key| tray.pick_letter(letter(key))).collect::<Vec<_>>(),
        [true, true, false, false]
    );
    assert!(tray.put_back() && tray.pick(2) && !tray.pick(2) && !tray.pick(9));
    assert_eq!((tray.take_word().as_str(), tray.word().as_str()), ("pa", ""));
}
