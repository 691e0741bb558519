//! The stars earned in each level.

use recess::choice::Menu;
use recess::games::snake::Level;
use recess::records::Setup;

use crate::browser::storage::store;

fn best_stars(level: usize) -> u8 {
    store()
        .read(&format!("stars:{level}"), |text| text.parse().ok().filter(|&stars| stars <= 3))
        .unwrap_or(0)
}

pub fn record(level: usize, stars: u8) {
    if stars > best_stars(level) {
        let _ = store().write(&format!("stars:{level}"), &stars.to_string());
    }
}

pub fn first_uncleared() -> usize {
    (1..=Level::COUNT).find(|&level| best_stars(level) == 0).unwrap_or(1)
}

pub fn stars(earned: u8) -> String {
    (0..3).map(|star| if star < earned { '★' } else { '☆' }).collect()
}

pub fn menu(setup: &Setup) -> Menu {
    let entries = (1..).zip(Level::all()).filter_map(|(number, level)| {
        Some((
            number.to_string(),
            format!("{number}. {} {}", level.ok()?.name, stars(best_stars(number))),
        ))
    });
    let chosen = setup.level.unwrap_or_else(first_uncleared).to_string();
    Menu { name: "level", legend: "Level", entries: entries.collect(), chosen }
}
