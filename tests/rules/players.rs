//! Seeded players who try anything, to fill tapes with every kind of move.

use recess::choice::Choice;
use recess::games::hangman::{self, Hangman};
use recess::games::hunt::{self, Clock, Hunt};
use recess::games::scramble::{self, Scramble};
use recess::games::snake::{self, Direction, Level, Size, Snake, Speed, Turn};
use recess::games::{Game, Random, Session};
use recess::words::{Difficulty, Letter};

use crate::support::{letter, started, stock, wait};

fn play<G: Game>(
    deal: G::Deal,
    seed: u32,
    moves: u32,
    pick: impl Fn(&G, &mut Random) -> G::Move,
) -> Session<G> {
    let (mut session, mut random) = (started::<G>(deal), Random::new(seed));
    for _ in 0..moves {
        let thought = random.below(400);
        wait(&mut session, thought);
        session.think(thought);
        session.play(pick(session.game(), &mut random));
    }
    session
}

/// Mostly one of these, and now and then any.
fn likely(letters: impl Iterator<Item = Letter>, random: &mut Random) -> Letter {
    let letters: Vec<Letter> = letters.chain("eqz".chars().map(letter)).collect();
    random.pick(&letters).unwrap()
}

pub fn hangman(seed: u32, moves: u32) -> Session<Hangman> {
    let mut deal = hangman::streak(stock(), seed).unwrap();
    deal.time_limit = seed.is_multiple_of(3).then_some(4_000);
    play(deal, seed, moves, |game: &Hangman, random| match random.below(12) {
        0 => hangman::Move::BuyClue,
        1..=3 => hangman::Move::NextWord,
        _ => hangman::Move::Guess(likely(game.round().puzzle().word.letters(), random)),
    })
}

pub fn scramble(seed: u32, moves: u32) -> Session<Scramble> {
    use scramble::{Mode, Move};
    let mode = if seed.is_multiple_of(2) { Mode::Classic } else { Mode::Relaxed };
    let mut deal = scramble::drawn(stock(), mode, Difficulty::Easy, seed).unwrap();
    deal.is_timed_by_word = seed.is_multiple_of(4);
    play(deal, seed, moves, |game: &Scramble, random| {
        let attempt = game.attempt();
        match random.below(40) {
            0 => Move::Hint,
            1 => Move::BuyClue,
            2 => Move::Skip,
            3 => Move::Backspace,
            4 => Move::Shuffle(attempt.order().iter().rev().copied().collect()),
            5..=9 => Move::Type(likely(attempt.puzzle().word.letters(), random)),
            _ => Move::Tap(attempt.cursor().unwrap_or(0)),
        }
    })
}

pub fn hunt(seed: u32, moves: u32) -> Session<Hunt> {
    use hunt::Move;
    let deal = hunt::drawn(stock(), Difficulty::Easy, Clock::ALL[seed as usize % 2], seed).unwrap();
    play(deal, seed, moves, |game: &Hunt, random| {
        let word = game.rack().common[random.index(game.rack().common.len())].clone();
        match random.below(30) {
            0 => Move::EndRound,
            1..=4 => Move::NextRound,
            5 => Move::Bonus(word.chars().rev().collect()),
            _ => Move::Submit(word),
        }
    })
}

pub fn snake(seed: u32, moves: u32) -> Session<Snake> {
    let deal = match seed % 6 {
        0 => snake::classic(Difficulty::Hard, seed),
        1 => snake::arcade(Size::Small, Speed::Slow, seed),
        2 => snake::wrap(Size::Small, Speed::Fastest, seed),
        3 => snake::versus(Size::Small, Speed::Fast, seed),
        4 => snake::daily(seed),
        _ => snake::level(
            Level::numbered(1 + seed as usize / 6 % Level::COUNT).unwrap(),
            Speed::Slow,
            seed,
        ),
    };
    play(deal, seed, moves, |_: &Snake, random| Turn {
        player: random.index(2),
        direction: Direction::ALL[random.index(4)],
    })
}
