use std::collections::HashSet;

use super::{Bite, WordSnake};
use crate::games::snake::ways::steps_from;
use crate::games::snake::{self, Direction, SnakeRules, Speed};
use crate::games::{Game, Outcome, Session, Summary};
use crate::words::{Letter, Tile, Word};

fn started(words: &str, seed: u32) -> Session<WordSnake> {
    let words = words.split(',').map(|word| Word::parse(word).unwrap()).collect();
    let alphabet = ('A'..='Z').filter_map(Letter::new).collect();
    let mut session = Session::new(snake::word_snake(words, alphabet, Speed::Fast, seed).unwrap());
    session.start();
    session
}

/// Goes round the other letters to the right one, or to a wrong one.
fn eat(session: &mut Session<WordSnake>, is_right: bool) {
    for _ in 0..100 {
        let (speller, field) = (session.game().referee(), session.game().field());
        let (board, head) = (field.board(), field.bodies()[0].head());
        let goal =
            speller.offers.iter().find(|it| (Some(&it.tile) == speller.wanted()) == is_right);
        let is_free = |cell, _| speller.offers.iter().all(|it| it.cell != cell);
        let steps = steps_from(board, &Vec::from_iter(goal.map(|it| it.cell)), &is_free);
        let ways = Direction::ALL.into_iter().filter(|&way| way != head.heading.opposite());
        let way =
            ways.min_by_key(|&way| steps.at(board.ahead(head.cell, way).unwrap()).unwrap_or(99));
        session.step_now(way.unwrap());
        if let Some(bite) = &session.game().referee().bite {
            return assert_eq!(*bite == Bite::Right, is_right);
        }
    }
    panic!("nothing was eaten");
}

fn carried(session: &Session<WordSnake>) -> (String, usize) {
    let (speller, field) = (session.game().referee(), session.game().field());
    (speller.eaten.iter().map(Tile::face).collect(), field.bodies()[0].segments().len())
}

#[test]
fn the_word_grows_along_the_body_and_a_wrong_letter_costs_but_does_not_kill() {
    let mut session = started("cat,ice-café", 1);
    (0..2).for_each(|_| eat(&mut session, true));
    assert_eq!((carried(&session), session.game().score()), (("AC".into(), 5), 20));
    eat(&mut session, false);
    assert_eq!((carried(&session), session.game().score()), (("AC".into(), 5), 15));
    (0..8).for_each(|_| eat(&mut session, true));
    assert_eq!(carried(&session), ("ÉFACECI".into(), 10));
    assert_eq!((session.game().outcome(), session.game().score()), (Some(Outcome::Won), 115));
    assert_eq!(session.game().detail(), "1 of 2 flawless");
    assert_eq!(Session::replay(session.record()).game(), session.game());
}

#[test]
fn the_letters_are_distinct_and_out_of_the_snakes_way() {
    for seed in 0..30 {
        let mut session = started("mississippi,θάλασσα,a", seed);
        while session.game().outcome().is_none() {
            let (speller, field) = (session.game().referee(), session.game().field());
            let letters: HashSet<_> = speller.offers.iter().map(|it| it.tile.face()).collect();
            assert_eq!(letters.len(), if speller.is_spelled() { 0 } else { 4 });
            assert!(speller.offers.iter().all(|it| !field.is_occupied(it.cell)));
            let mut idle = session.game().clone();
            idle.advance(60_000);
            assert_eq!(idle.score(), session.game().score());
            eat(&mut session, true);
        }
    }
}
