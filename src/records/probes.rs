//! Ways in for the fuzzer and the benchmarks, to what is not public. It promises nothing.

use super::class::{Class, Filed, Markbook, MarksFrom};
use super::levels::Pack;
use super::lists::{Assignment, Digest, Lesson, Week};
use super::scorm::Bookmark;
use super::token::{Purpose, seal, unseal};
use super::{Day, Moment, Tape};
use crate::games::snake::party::Party;
use crate::games::snake::sketch::Sketch;
use crate::games::snake::solver::{Solver, steer};
use crate::games::snake::spelling::WordSnake;
use crate::games::snake::twists::{Terms, Twisted, TwistedDeal, Twists};
use crate::games::snake::{Deal, Direction, SnakeRules};
use crate::games::spell::Spell;
use crate::games::{Random, Session};
use crate::words::list::{Layout, weeks, workbook_text};

const PURPOSES: [Purpose; 6] = [
    Purpose::Tape,
    Purpose::List,
    Purpose::Digest,
    Purpose::Week,
    Purpose::Bookmark,
    Purpose::Levels,
];

/// What [`read_token`] takes for this token.
pub fn content_of(token: &str) -> Option<Vec<u8>> {
    let content =
        |(kind, &purpose): (u8, _)| Some([vec![kind], unseal(purpose, token).ok()?].concat());
    (0..).zip(&PURPOSES).find_map(content)
}

/// The first byte is the kind of token, and the others its digits, which get a true checksum.
pub fn read_token(bytes: &[u8]) {
    let Some((&kind, digits)) = bytes.split_first() else { return };
    let purpose = PURPOSES[usize::from(kind) % PURPOSES.len()];
    let digits: Vec<u8> = digits.iter().map(|digit| digit & 63).collect();
    let token = seal(purpose, &digits);
    match purpose {
        Purpose::List => drop(Assignment::parse(&token).map(|set| Lesson::of(set, None).setup())),
        Purpose::Digest => drop(Digest::parse(&token).map(fill_markbook)),
        Purpose::Week => drop(Week::parse(&token).map(|week| week.route())),
        Purpose::Bookmark => drop(Bookmark::read(&format!("{token}|"), &Assignment::default())),
        Purpose::Levels => drop(Pack::check(&token)),
        _ => {
            let tape = Tape(digits);
            drop((
                tape.play::<Twisted>(),
                tape.play::<Party>(),
                tape.play::<WordSnake>(),
                tape.play::<Spell>(),
            ));
        }
    }
}

fn fill_markbook(Digest(results): Digest) {
    let (class, now) = (Class::default(), Moment { day: Day::EPOCH, millis: 0 });
    let filed: Vec<_> = results.into_iter().map(|it| Filed::new(it, &class, &[], now, 0)).collect();
    drop(Markbook::new(&class, &filed, MarksFrom::TestIfAny));
}

/// As a workbook, a term's lists, a class's names and a level.
pub fn read_file(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    drop((
        workbook_text(bytes),
        weeks(&text, &Layout::default()),
        Class::default().with_names(&text),
    ));
    if let Ok(deal) = Sketch::read(&text).check() {
        let mut solver = Solver::new(deal);
        (0..50).any(|_| solver.work().is_some());
    }
}

/// A game with twists, and a careful player of it.
pub struct TwistedRun(Session<Twisted>, Random);

impl TwistedRun {
    /// The twists are given as in an address.
    pub fn new(plain: Deal, twists: &str) -> Option<Self> {
        let terms = Terms { twists: Twists::parse(twists).ok()?, at_once: 1 };
        let mut session = Session::new(TwistedDeal { plain, terms });
        session.start();
        Some(Self(session, Random::new(1)))
    }

    pub fn choose(&mut self) -> Direction {
        steer(self.0.game(), self.1.below(20) == 0, &mut self.1)
    }

    /// Gives the snake's length, unless the game is over.
    pub fn step(&mut self, way: Direction) -> Option<usize> {
        self.0.step_now(way).map(|_| self.0.game().field().bodies()[0].segments().len())
    }
}
