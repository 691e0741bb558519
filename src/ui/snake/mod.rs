//! Snake's screen.

mod canvas;
pub mod computer;
mod ending;
mod ghost;
mod outlook;
mod paint;
pub mod progress;
pub mod steering;
pub mod table;
mod voice;

use leptos::prelude::*;
use recess::games::snake::{self, Level, Mode, Snake};
use recess::records::{self, Occasion};

use self::ghost::Ghost;
use self::table::{Fittings, table};
use super::play::{self, Live};

pub fn screen(occasion: Occasion) -> AnyView {
    open(occasion, |_| Fittings::none())
}

fn open(mut occasion: Occasion, fit: fn(Live<Snake>) -> Fittings) -> AnyView {
    let records::Mode::Snake(mode) = occasion.setup.mode else { return ().into_any() };
    let mut level = None;
    if mode == Mode::Levels {
        level =
            Level::numbered(*occasion.setup.level.get_or_insert_with(progress::first_uncleared));
    }
    let title = level
        .as_ref()
        .zip(occasion.setup.level)
        .map_or("Ready?".into(), |(level, number)| format!("Level {number}: {}", level.name));

    let (setup, seed) = (&occasion.setup, play::seed(&occasion.setup));
    let (size, speed) = (setup.size.unwrap_or_default(), setup.snake_speed());
    let deal = || {
        Some(match mode {
            Mode::Classic => snake::classic(setup.difficulty.unwrap_or_default(), seed),
            Mode::Arcade => snake::arcade(size, speed, seed),
            Mode::Wrap => snake::wrap(size, speed, seed),
            Mode::Versus => snake::versus(size, speed, seed),
            Mode::Watch => snake::watch(size, speed, seed),
            Mode::Levels => snake::level(level?, speed, seed),
            Mode::Daily => snake::daily(setup.date?.number()),
        })
    };
    play::open(&occasion, deal, |live, theirs| {
        let ghost = Ghost::of(live, theirs.as_ref());
        table(live, ghost, fit(live), if ghost.is_some() { "Race the ghost".into() } else { title })
    })
}

fn is_versus(game: &Snake) -> bool {
    game.deal().starts.len() > 1
}

fn length(game: &Snake) -> usize {
    game.field().bodies()[0].segments().len()
}
