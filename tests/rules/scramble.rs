use proptest::prelude::*;
use recess::games::scramble::{self, Event, Mode, Move, Refusal, Scramble, Slot};
use recess::games::{Game, Outcome, Phase, Session};
use recess::words::{Difficulty, Tile};

use crate::support::{DICTIONARY, letter, seeded, started, stock, wait, word, words};

fn round(texts: &str, mode: Mode, seed: u32) -> Session<Scramble> {
    started(scramble::given(&words(texts), &DICTIONARY, mode, Difficulty::Normal, seed).unwrap())
}

fn classic(texts: &str) -> Session<Scramble> {
    round(texts, Mode::Classic, 1)
}

fn spell(session: &mut Session<Scramble>, letters: &str) -> Option<Result<Event, Refusal>> {
    letters.chars().fold(None, |_, character| session.play(Move::Type(letter(character))))
}

fn seconds(session: &Session<Scramble>) -> u32 {
    session.game().countdown().unwrap().seconds()
}

fn typed(session: &Session<Scramble>) -> String {
    let attempt = session.game().attempt();
    (0..attempt.slots().len()).map(|slot| attempt.shown(slot).map_or("_", Tile::face)).collect()
}

#[test]
fn a_letter_scores_twice_the_seconds_shown_and_backspace_takes_that_back() {
    let mut session = classic("planet");
    assert_eq!(spell(&mut session, "p"), Some(Ok(Event::Placed(letter('P'), 120))));
    wait(&mut session, 10_999);
    assert_eq!(spell(&mut session, "l"), Some(Ok(Event::Placed(letter('L'), 100))));
    wait(&mut session, 5_000);
    session.play(Move::Backspace);
    assert_eq!((session.game().score(), typed(&session).as_str()), (120, "P_____"));
    session.play(Move::Backspace);
    assert_eq!(session.play(Move::Backspace), Some(Err(Refusal::NothingTyped)));
    assert_eq!(session.game().score(), 0);
}

#[test]
fn any_dictionary_word_of_the_same_tiles_counts_and_the_next_comes_at_once() {
    let mut session = classic("listen,planet");
    assert_eq!(spell(&mut session, "silent"), Some(Ok(Event::Solved)));
    assert_eq!(session.game().last_finished().unwrap().solution(), Some(&word("silent")));
    assert_eq!(
        (session.game().score(), &session.game().attempt().puzzle().word),
        (720, &word("planet"))
    );
    spell(&mut session, "planet");
    assert_eq!(session.game().outcome(), Some(Outcome::Won));
}

#[test]
fn an_offensive_anagram_does_not_count() {
    assert_eq!(spell(&mut classic("pear"), "ra"), Some(Ok(Event::Wrong(letter('A')))));
    assert_eq!(spell(&mut classic("spine"), "pe"), Some(Ok(Event::Wrong(letter('E')))));
}

#[test]
fn a_wrong_letter_costs_two_seconds_once_for_each_position() {
    let mut session = classic("planet");
    assert_eq!(spell(&mut session, "tt"), Some(Err(Refusal::Repeated(letter('T')))));
    assert_eq!(seconds(&session), 58);
    spell(&mut session, "ptz");
    assert_eq!(seconds(&session), 54);
    assert_eq!(session.game().attempt().wrong_letters(), [letter('T'), letter('Z')]);
}

#[test]
fn a_hint_costs_five_seconds_scores_nothing_and_is_passed_over() {
    let mut places = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let mut session = round("monkey,cat", Mode::Classic, seed);
        let Some(Ok(Event::Hinted(hinted, slot))) = session.play(Move::Hint) else { panic!() };
        places.insert(slot);
        assert_eq!(hinted, letter(char::from(b"monkey"[slot])));
        assert_eq!((seconds(&session), session.game().score()), (55, 0));

        let (before, rest) = (typed(&session), "monkey".replace(&"monkey"[slot..=slot], ""));
        spell(&mut session, &rest[..4]);
        for _ in 0..5 {
            session.play(Move::Backspace);
        }
        assert_eq!(typed(&session), before);
        assert_eq!(spell(&mut session, &rest), Some(Ok(Event::Solved)));
        assert_eq!(session.game().score(), 5 * 110);
    }
    assert_eq!(places.len(), 6);
}

#[test]
fn a_hint_comes_from_a_word_that_still_fits_and_then_binds() {
    for seed in 0..20 {
        let mut session = round("listen", Mode::Classic, seed);
        spell(&mut session, "si");
        let Some(Ok(Event::Hinted(hinted, slot))) = session.play(Move::Hint) else { panic!() };
        assert_eq!(hinted, letter(char::from(b"silent"[slot])));
        session.play(Move::Backspace);
        session.play(Move::Backspace);
        // SILENT and LISTEN differ in each of their last four places.
        assert_eq!(spell(&mut session, "l"), Some(Ok(Event::Wrong(letter('L')))));
    }
}

#[test]
fn there_is_no_hint_for_the_last_letter() {
    let mut session = classic("planet");
    spell(&mut session, "plane");
    assert_eq!(session.play(Move::Hint), Some(Err(Refusal::LastLetter)));
    assert_eq!(seconds(&session), 60);
}

#[test]
fn skip_and_the_clue_cost_five_seconds_shuffle_is_free_and_points_stand() {
    let mut session = classic("planet,cat");
    spell(&mut session, "pl");
    assert_eq!(session.play(Move::Shuffle(vec![5, 4, 3, 2, 1, 0])), Some(Ok(Event::Shuffled)));
    assert_eq!(session.play(Move::Shuffle(vec![0; 6])), Some(Err(Refusal::NoSuchTile)));
    session.play(Move::BuyClue);
    assert_eq!(session.play(Move::BuyClue), Some(Err(Refusal::ClueTaken)));
    session.play(Move::Skip);
    assert_eq!(
        (seconds(&session), session.game().score(), typed(&session).as_str()),
        (50, 240, "___")
    );
}

#[test]
fn the_round_ends_at_sixty_seconds_or_when_a_cost_empties_the_clock() {
    let mut session = classic("planet,cat");
    wait(&mut session, 59_999);
    assert_eq!((seconds(&session), session.phase()), (1, Phase::Playing));
    wait(&mut session, 1);
    assert_eq!((seconds(&session), session.phase()), (0, Phase::Over));

    let mut session = classic("planet,cat");
    wait(&mut session, 57_000);
    session.play(Move::Skip);
    assert_eq!((session.phase(), session.game().attempts().len()), (Phase::Over, 1));
}

#[test]
fn the_tapped_tile_is_the_one_used_and_only_once() {
    let mut session = classic("banana");
    session.play(Move::Tap(0));
    session.play(Move::Tap(5));
    assert!(!session.game().attempt().is_free(5) && session.game().attempt().is_free(1));
    assert_eq!(session.play(Move::Tap(5)), Some(Err(Refusal::NoSuchTile)));
}

#[test]
fn phrases_and_accents_can_be_won() {
    for (text, shown, keys) in [
        ("ice cream", "___ _____", "icecream"),
        ("T-shirt", "_-_____", "tshirt"),
        ("don’t", "___’_", "dont"),
        ("R2-D2", "_2-_2", "rd"),
        ("élève", "_____", "eleve"),
        ("Straße", "______", "straße"),
        ("İzmir", "_____", "izmir"),
        ("ёж", "__", "ёж"),
    ] {
        let mut session = classic(text);
        assert_eq!(typed(&session), shown);
        assert_eq!(spell(&mut session, keys), Some(Ok(Event::Solved)), "{text}");
        assert_eq!(typed(&session), word(text).to_string());
    }
}

#[test]
fn relaxed_is_ten_words_scored_by_wrong_letters_and_hints() {
    assert_eq!(
        scramble::drawn(stock(), Mode::Relaxed, Difficulty::Easy, 1).unwrap().puzzles().len(),
        10
    );
    let mut session = round("planet,monkey,cat,dog", Mode::Relaxed, 1);
    wait(&mut session, 100_000);
    spell(&mut session, "planet");
    session.play(Move::BuyClue);
    spell(&mut session, "zxmonkey");
    spell(&mut session, "bdefghijklmncat");
    session.play(Move::Skip);
    let points: Vec<u32> =
        session.game().attempts().iter().map(|attempt| session.game().points(attempt)).collect();
    assert_eq!((points, session.phase()), (vec![100, 60, 10, 0], Phase::Over));
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        8 => (0..8_usize).prop_map(Move::Tap),
        4 => prop::char::range('a', 't').prop_map(|character| Move::Type(letter(character))),
        2 => Just(Move::Backspace),
        1 => Just(Move::Hint),
        1 => Just(Move::Skip),
    ]
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn each_tile_is_used_once_and_the_record_replays(
        seed: u32,
        moves in prop::collection::vec((0..900_u32, any_move()), 0..80),
    ) {
        let mut session = round("listen,banana,stare,ice cream,post", Mode::Classic, seed);
        for (delay, played) in moves {
            wait(&mut session, delay);
            session.play(played);
            let attempt = session.game().attempt();
            let used = attempt.order().iter().filter(|&&tile| !attempt.is_free(tile)).count();
            let filled = attempt.slots().iter().filter(|slot| !matches!(slot, Slot::Empty | Slot::Fixed));
            prop_assert_eq!(used, filled.count());
            prop_assert_eq!(attempt.cursor().is_none(), attempt.solution().is_some());
        }
        let replayed = Session::replay(session.record());
        prop_assert_eq!(replayed.game(), session.game());
    }
}
