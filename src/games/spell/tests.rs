use proptest::collection::vec;
use proptest::test_runner::{Config, RngSeed};
use proptest::{prop_assert, prop_assert_eq, proptest};

use super::{Deal, Event, Move, Refusal, Rung, Spell, Stand, TilePuzzle};
use crate::choice::Choice;
use crate::codec::{Reader, Writer};
use crate::games::tape::Codec;
use crate::games::{Game, Outcome, Session};
use crate::words::Matching;
use crate::words::orthography_tests::{graphemes, orthography};
use crate::words::spelling::Marking;

fn deal(words: &str, only: Option<Rung>) -> Deal {
    let words: Vec<String> = words.split(',').map(String::from).collect();
    Deal::new(&words, Marking::new(&orthography("en", Matching::Loose), true, false), only).unwrap()
}

fn hand_in(written: &str) -> Move {
    Move::HandIn(written.into())
}

/// Hands in the word that is up, right or wrong, or else goes on.
fn next_move(game: &Spell, is_right: bool) -> Move {
    game.asked()
        .map_or(Move::GoOn, |(word, _)| hand_in(if is_right { &game.word(word).core } else { "?" }))
}

fn puzzle(game: &Spell) -> TilePuzzle {
    let alphabet: Vec<String> = ('a'..='z').map(String::from).collect();
    TilePuzzle::of(game, &alphabet, &|row| row.starts_with('s'), graphemes).unwrap()
}

#[test]
fn a_word_climbs_when_it_is_right_and_drops_when_it_is_not() {
    let mut game = Spell::new(deal("said,were", Some(Rung::Fill)));
    assert_eq!(game.play(&hand_in("sed")), Ok(Event::Wrong));
    assert_eq!(game.play(&hand_in("were")), Err(Refusal::NotNow));
    game.play(&Move::GoOn).unwrap();
    assert_eq!(game.play(&hand_in("were")), Ok(Event::Right));
    assert_eq!(game.asked(), Some((0, Rung::Build)));
    game.play(&hand_in("said")).unwrap();
    assert_eq!(game.asked(), Some((0, Rung::Fill)));
    game.play(&hand_in("said")).unwrap();
    assert_eq!((game.score(), game.outcome()), (1, Some(Outcome::Lost)));
}

#[test]
fn a_test_is_one_try_at_each_word_with_no_verdict_until_the_end() {
    let words: Vec<String> = ('a'..='l').map(|it| format!("{it}x")).collect();
    let mut game = Spell::new(deal(&words.join(","), Some(Rung::Test)));
    for (place, word) in words.iter().enumerate() {
        assert_eq!((game.asked(), game.score()), (Some((place, Rung::Test)), 0));
        assert_eq!(game.play(&hand_in(if place == 3 { "" } else { word })), Ok(Event::Taken));
    }
    assert_eq!((game.stand(), game.score()), (Stand::Done, 11));
}

#[test]
fn a_long_list_goes_up_the_whole_ladder_ten_words_at_a_time() {
    let words: Vec<String> = ('a'..='l').map(String::from).collect();
    let (mut game, mut rests) = (Spell::new(deal(&words.join(","), None)), Vec::new());
    while game.outcome().is_none() {
        rests.extend(
            (game.stand() == Stand::Resting).then(|| (game.climbers().len(), game.score())),
        );
        game.play(&next_move(&game, true)).unwrap();
    }
    assert_eq!(rests, [[(10, 0); 4].as_slice(), &[(10, 10)], &[(2, 10); 4]].concat());
    assert_eq!((game.tries().len(), game.score(), game.outcome()), (60, 12, Some(Outcome::Won)));
}

#[test]
fn past_its_time_no_further_word_is_asked() {
    let mut deal = deal("cat,dog,hen", Some(Rung::Test));
    deal.time_limit = Some(1_000);
    let mut game = Spell::new(deal);
    game.play(&hand_in("cat")).unwrap();
    game.advance(1_000);
    game.play(&hand_in("dog")).unwrap();
    assert_eq!((game.score(), game.marks().count(), game.outcome()), (2, 2, Some(Outcome::Won)));
}

#[test]
fn the_gaps_are_the_hard_letters_or_those_last_got_wrong() {
    let shown = |game: &Spell| {
        puzzle(game).filled(&[]).iter().map(|it| it.unwrap_or("_")).collect::<String>()
    };
    for (word, gapped) in [
        ("said", "s__d"),
        ("night", "n__ht"),
        ("rabbit", "ra__it"),
        ("knee", "__ee"),
        ("don't", "d_n_t"),
        ("cat", "c_t"),
    ] {
        assert_eq!(shown(&Spell::new(deal(word, Some(Rung::Fill)))), gapped);
    }
    let mut game = Spell::new(deal("cat", Some(Rung::Recall)));
    game.play(&hand_in("kat")).unwrap();
    game.play(&Move::GoOn).unwrap();
    assert_eq!(shown(&game), "_at");
}

#[test]
fn a_rack_has_decoys_and_spells_neither_its_word_nor_anything_unfit() {
    for word in ["said", "ox", "ice cream", "Mississippi", "(to) see"] {
        let game = Spell::new(deal(word, Some(Rung::Build)));
        let (TilePuzzle { mut rack, .. }, core) =
            (puzzle(&game), game.word(0).core.replace(' ', ""));
        assert!(!rack.concat().contains(&core) && !rack.concat().starts_with('s'), "{rack:?}");
        for letter in core.chars() {
            rack.remove(rack.iter().position(|tile| *tile == letter.to_string()).unwrap());
        }
        assert!(rack.len() >= 2 && rack.iter().all(|decoy| !core.to_lowercase().contains(decoy)));
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn however_it_goes_it_ends_with_a_mark_for_each_word_and_replays(
        words in vec("[a-fé]{1,6}", 1..24),
        only in 0..6_usize,
        verdicts in vec(proptest::bool::ANY, 1..9),
    ) {
        let mut session = Session::<Spell>::new(deal(&words.join(","), Rung::ALL.get(only).copied()));
        session.start();
        for &is_right in verdicts.iter().cycle().take(60 * words.len()) {
            session.play(next_move(session.game(), is_right));
        }
        let game = session.game();
        prop_assert!(game.outcome().is_some() && game.marks().count() == words.len());
        prop_assert_eq!(game.score() as usize, game.marks().filter(|mark| mark.is_right).count());

        let mut writer = Writer::default();
        Spell::write_deal(game.deal(), &mut writer);
        Spell::write_play(&session, &mut writer);
        let digits = writer.finish();
        let mut reader = Reader::new(&digits);
        let mut again = Session::<Spell>::new(Spell::read_deal(&mut reader).unwrap());
        again.start();
        Spell::read_play(&mut again, &mut reader).unwrap();
        prop_assert_eq!(again.game(), game);
    }
}
