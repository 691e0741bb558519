//! From a setup to its rules and its deal.

use super::levels::level_of;
use crate::games::options::DIFFICULTY;
use crate::games::snake::modes::{self, APPLES, LEVEL, SIZE, SPEED, TWISTS};
use crate::games::snake::twists::{Terms, Twists};
use crate::games::snake::{self, BoardSize, Deal, Level, Snake};
use crate::records::GameSetup;
use crate::ui::play::{Dealer, seed, use_launch};

pub fn dealer() -> Dealer<Snake> {
    let launch = use_launch();
    Dealer::new(move || deal(&launch.setup))
}

pub fn deal(setup: &GameSetup) -> Option<Deal> {
    let (size, speed, seed) = (setup.choice::<BoardSize>(&SIZE), setup.choice(&SPEED), seed(setup));
    Some(match setup.mode {
        mode if *mode == modes::ARCADE => size.arcade(speed, seed),
        mode if *mode == modes::WRAP => size.wrap(speed, seed),
        mode if *mode == modes::VERSUS => size.versus(speed, seed),
        mode if *mode == modes::WATCH => size.watch(speed, seed),
        mode if *mode == modes::DAILY => snake::daily(setup.date?.number()),
        _ => snake::classic(setup.choice(&DIFFICULTY), seed),
    })
}

/// Whether a game is played by the twisted rules. A maze without a number is one that someone made.
pub fn is_twisted(setup: &GameSetup) -> bool {
    if setup.mode.takes(&LEVEL) {
        return level_of(setup).is_none_or(|level| level > Level::PLAIN);
    }
    let board = setup.board();
    board.option(&TWISTS).or(board.option(&APPLES)).is_some()
}

pub fn terms_of(setup: &GameSetup) -> Terms {
    Terms {
        twists: setup.option(&TWISTS).and_then(|ids| Twists::parse(ids).ok()).unwrap_or_default(),
        at_once: setup.option(&APPLES).and_then(|count| count.parse().ok()).unwrap_or(1),
    }
}
