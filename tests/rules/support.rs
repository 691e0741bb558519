//! What several test files need.

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use recess::games::snake::{Cell, Direction, Snake, Turn};
use recess::games::{Game, Seen, Session, Stock};
use recess::words::{Answer, Answers, Letter, Lexicon, Pack, Word};

pub static ANSWERS: LazyLock<Answers> = LazyLock::new(|| pack("answers"));
pub static DICTIONARY: LazyLock<Lexicon> = LazyLock::new(|| pack("dictionary"));
static NOTHING_SEEN: LazyLock<Seen> = LazyLock::new(Seen::default);

pub fn pack_text(name: &str) -> String {
    std::fs::read_to_string(format!("{}/words/{name}.txt", env!("OUT_DIR"))).unwrap()
}

pub fn pack<P: Pack>(name: &str) -> P {
    P::unpack(&pack_text(name)).unwrap()
}

/// Every answer, for a player who has seen none.
pub fn stock() -> Stock<'static> {
    Stock { answers: &ANSWERS, category: None, seen: &NOTHING_SEEN }
}

pub fn answers_of_length(length: usize) -> Vec<&'static str> {
    ANSWERS.all().iter().map(Answer::spelling).filter(|word| word.len() == length).collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() }
}

pub fn word(text: &str) -> Word {
    Word::parse(text).unwrap()
}

pub fn words(texts: &str) -> Vec<Word> {
    texts.split(',').map(word).collect()
}

pub fn letter(character: char) -> Letter {
    Letter::new(character).unwrap()
}

pub fn started<G: Game>(deal: G::Deal) -> Session<G> {
    let mut session = Session::new(deal);
    session.start();
    session
}

/// Lets time pass in ticks short enough that none is cut.
pub fn wait<G: Game>(session: &mut Session<G>, millis: u32) {
    for _ in 0..millis / 10 {
        session.tick(10);
    }
    session.tick(millis % 10);
}

pub fn steps(session: &mut Session<Snake>, count: u32) {
    wait(session, count * session.game().deal().step);
}

pub fn turn(session: &mut Session<Snake>, direction: Direction) {
    session.play(Turn { player: 0, direction });
}

pub fn head(session: &Session<Snake>) -> Cell {
    session.game().field().bodies()[0].head().cell
}

pub fn length(session: &Session<Snake>) -> usize {
    session.game().field().bodies()[0].segments().len()
}
