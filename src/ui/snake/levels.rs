//! The levels' names, and the stars earned in each.

use crate::games::snake::Level;
use crate::games::snake::modes::LEVEL;
use crate::records::{GameSetup, Stars};
use crate::ui::context::Storage;
use crate::ui::messages::t;

/// The level that a setup asks for, if its mode has levels.
pub fn level_of(setup: &GameSetup) -> Option<usize> {
    setup.option(&LEVEL).filter(|_| setup.mode.takes(&LEVEL))?.parse().ok()
}

pub fn level_name(level: usize) -> String {
    t!("snake-level-name", level = level)
}

pub fn record_stars(storage: Storage, level: usize, stars: u8) {
    if stars > best_stars(storage, level) {
        storage.save(&level.to_string(), &Stars(stars));
    }
}

pub fn first_uncleared(storage: Storage) -> usize {
    (1..=Level::COUNT).find(|&level| best_stars(storage, level) == 0).unwrap_or(1)
}

/// A filled star for each one earned, and then empty ones.
pub fn star_marks(earned: u8) -> impl Iterator<Item = &'static str> {
    (0..Stars::MOST).map(move |star| if star < earned { "★" } else { "☆" })
}

/// The id and the label of each level, for a menu.
pub fn level_answers(storage: Storage) -> Vec<(String, String)> {
    let answer = |level: usize| {
        let stars: String = star_marks(best_stars(storage, level)).collect();
        (
            level.to_string(),
            t!("snake-level-answer", level = level, name = level_name(level), stars = stars),
        )
    };
    (1..=Level::COUNT).map(answer).collect()
}

fn best_stars(storage: Storage, level: usize) -> u8 {
    storage.store().get(&level.to_string()).map_or(0, |Stars(stars)| stars)
}
