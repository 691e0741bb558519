use super::Measure::{DaysRunning, Different, DifferentInADay, Games};
use super::{Badge, Played, Prize};
use crate::games::snake::modes::{LEVEL, LEVELS};
use crate::records::{Ground, Mark, Skin};

pub const BADGES: &[Badge] = &[
    badge!("all-rounder", 3, Different(game), Some(Prize::Skin(Skin::Berry))),
    badge!("full-day", 3, DifferentInADay(|it| game(it).filter(|_| is_days_own(it)))),
    badge!("three-days", 3, DaysRunning(is_daily_won)),
    badge!("week", 7, DaysRunning(is_daily_won), Some(Prize::Ground(Ground::Ice))),
    badge!("curious", 10, Different(|it| Some(game(it)? + it.board.mode.id))),
    badge!("challenger", 1, Games(is_challenge)),
];

/// The spelling ladder is none of the three.
fn game(played: &Played) -> Option<String> {
    let game = played.board.mode.game;
    (!game.takes_typed_words).then(|| game.id.into())
}

/// A made level is a known deal too, but it may well be the player's own.
fn is_challenge(played: &Played) -> bool {
    let is_made = *played.board.mode == LEVELS && played.board.option(&LEVEL).is_none();
    played.result.marks.contains(&Mark::Challenge) && !is_made
}

/// Whether it is a daily, played on its day.
fn is_days_own(played: &Played) -> bool {
    played.board.mode.is_daily && played.result.is_fair()
}

fn is_daily_won(played: &Played) -> bool {
    is_days_own(played) && played.is_won()
}
