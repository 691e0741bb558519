//! Snake in the chooser and the stats.

use super::entry::GAME;
use super::options::describe_board;
use crate::games::snake::modes;
use crate::records::{Route, numbers_in};
use crate::ui::messages::t;
use crate::ui::play::{GameDetails, ModeTile};

pub static DETAILS: GameDetails = GameDetails {
    game: &GAME,
    tiles: &[
        ModeTile::new(
            &modes::CLASSIC,
            include_str!("../../../art/modes/snake-classic.svg"),
            || t!("snake-classic-line"),
        ),
        ModeTile::new(&modes::ARCADE, include_str!("../../../art/modes/snake-arcade.svg"), || {
            t!("snake-arcade-line")
        }),
        ModeTile::new(&modes::WRAP, include_str!("../../../art/modes/snake-wrap.svg"), || {
            t!("snake-wrap-line")
        }),
        ModeTile {
            route: |_| Route::Levels,
            ..ModeTile::new(
                &modes::LEVELS,
                include_str!("../../../art/modes/snake-levels.svg"),
                || t!("snake-levels-line"),
            )
        },
        ModeTile::new(&modes::VERSUS, include_str!("../../../art/modes/snake-versus.svg"), || {
            t!("snake-versus-line")
        }),
        ModeTile::new(&modes::WATCH, include_str!("../../../art/modes/snake-watch.svg"), || {
            t!("snake-watch-line")
        }),
        ModeTile::new(&modes::DAILY, include_str!("../../../art/modes/snake-daily.svg"), || {
            t!("snake-daily-line")
        }),
    ],
    further_reading: || Some((Route::LinkedList, t!("linked-list-title"))),
    describe_board,
    describe_result,
};

fn describe_result(detail: &str) -> Option<String> {
    if let Some([length]) = numbers_in(detail, "Length #") {
        return Some(t!("snake-result-length", length = length));
    }
    let [green, blue] = numbers_in(detail, "Green #, blue #")?;
    Some(t!("snake-result-rounds", green = green, blue = blue))
}
