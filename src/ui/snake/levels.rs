//! The levels' names, and the stars earned in each.

use leptos::prelude::*;

use super::scene::Scene;
use crate::games::snake::Level;
use crate::games::snake::modes::LEVEL;
use crate::records::{GameSetup, Launch, Stars};
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::t;
use crate::ui::play::{LiveGame, use_game};

/// The level that a setup asks for, if its mode has levels.
pub fn level_of(setup: &GameSetup) -> Option<usize> {
    setup.option(&LEVEL).filter(|_| setup.mode.takes(&LEVEL))?.parse().ok()
}

/// A maze that came in a link need not be ours, and so earns no stars.
pub fn own_level(launch: &Launch) -> Option<usize> {
    level_of(&launch.setup).filter(|_| launch.is_dealt())
}

pub fn level_name(level: usize) -> String {
    t!("snake-level-name", level = level)
}

pub fn level_title(level: usize) -> String {
    t!("snake-level-title", level = level, name = level_name(level))
}

/// The game in play, whose stars are kept once it has earned more than its level has.
pub fn with_stars_kept<G: Scene>() -> LiveGame<G> {
    let (game, storage) = (use_game::<G>(), use_storage());
    let (level, stars) = (own_level(&game.play.launch()), game.select(|game| game.snake().stars()));
    Effect::new(move || {
        if let Some((level, stars)) = level.zip(stars.get())
            && stars > best_stars(storage, level)
        {
            storage.save(&level.to_string(), &Stars(stars));
        }
    });
    game
}

pub fn best_stars(storage: Storage, level: usize) -> u8 {
    storage.store().get(&level.to_string()).map_or(0, |Stars(stars)| stars)
}

pub fn first_uncleared(storage: Storage) -> Option<usize> {
    (1..=Level::COUNT).find(|&level| best_stars(storage, level) == 0)
}

/// As in "12 of 72 stars".
pub fn star_count(storage: Storage) -> String {
    let stars: usize =
        (1..=Level::COUNT).map(|level| usize::from(best_stars(storage, level))).sum();
    t!("snake-star-count", stars = stars, most = Level::COUNT * usize::from(Stars::MOST))
}

/// A filled star for each one earned, and then empty ones.
pub fn star_marks(earned: u8) -> impl Iterator<Item = &'static str> {
    (0..Stars::MOST).map(move |star| if star < earned { "★" } else { "☆" })
}

/// The snake, home with its cup.
#[component]
pub fn FinaleArt() -> impl IntoView {
    view! {
        <div
            class="finale"
            aria-hidden="true"
            inner_html=include_str!("../../../art/finale.svg")
        ></div>
    }
}
