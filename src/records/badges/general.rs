use super::Measure::{DaysRunning, Different, DifferentInADay, Games};
use super::{Badge, Played, Prize};
use crate::records::{Ground, Mark, Skin};

pub const BADGES: &[Badge] = &[
    badge!("all-rounder", 3, Different(game), Some(Prize::Skin(Skin::Berry))),
    badge!("full-day", 3, DifferentInADay(|it| game(it).filter(|_| is_days_own(it)))),
    badge!("three-days", 3, DaysRunning(is_daily_won)),
    badge!("week", 7, DaysRunning(is_daily_won), Some(Prize::Ground(Ground::Ice))),
    badge!("curious", 10, Different(|it| Some(game(it)? + it.board.mode.id))),
    badge!("challenger", 1, Games(|it| it.result.marks.contains(&Mark::Challenge))),
];

/// The spelling ladder is none of the three.
fn game(played: &Played) -> Option<String> {
    let game = played.board.mode.game;
    (!game.takes_typed_words).then(|| game.id.into())
}

/// Whether it is a daily, played on its day.
fn is_days_own(played: &Played) -> bool {
    played.board.mode.is_daily && played.result.is_fair()
}

fn is_daily_won(played: &Played) -> bool {
    is_days_own(played) && played.is_won()
}
