//! Snake in the chooser and the stats.

use super::entry::GAME;
use super::options::describe_board;
use super::versus::COLOURS;
use crate::games::snake::modes;
use crate::records::{GameSetup, Route, numbers_in};
use crate::ui::messages::{facts, t};
use crate::ui::play::{GameDetails, ModeTile};

pub static DETAILS: GameDetails = GameDetails {
    game: &GAME,
    tiles: &[
        ModeTile::new(
            &modes::CLASSIC,
            include_str!("../../../art/modes/snake-classic.svg"),
            || t!("snake-classic-line"),
        ),
        ModeTile {
            route: untwisted,
            ..ModeTile::new(
                &modes::ARCADE,
                include_str!("../../../art/modes/snake-arcade.svg"),
                || t!("snake-arcade-line"),
            )
        },
        ModeTile {
            route: untwisted,
            ..ModeTile::new(&modes::WRAP, include_str!("../../../art/modes/snake-wrap.svg"), || {
                t!("snake-wrap-line")
            })
        },
        ModeTile {
            route: |_| Route::Twists,
            page: Some(|| t!("twists")),
            ..ModeTile::new(
                &modes::ARCADE,
                include_str!("../../../art/modes/snake-twists.svg"),
                || t!("twists-line"),
            )
        },
        ModeTile {
            route: |_| Route::Levels,
            ..ModeTile::new(
                &modes::LEVELS,
                include_str!("../../../art/modes/snake-levels.svg"),
                || t!("snake-levels-line"),
            )
        },
        ModeTile::new(&modes::WORDS, include_str!("../../../art/modes/snake-words.svg"), || {
            t!("snake-words-line")
        }),
        ModeTile::new(&modes::VERSUS, include_str!("../../../art/modes/snake-versus.svg"), || {
            t!("snake-versus-line")
        }),
        ModeTile::new(&modes::WATCH, include_str!("../../../art/modes/snake-watch.svg"), || {
            t!("snake-watch-line")
        }),
        ModeTile::new(&modes::DAILY, include_str!("../../../art/modes/snake-daily.svg"), || {
            t!("snake-daily-line")
        }),
        ModeTile {
            route: |_| Route::Editor,
            page: Some(|| t!("maker-title")),
            ..ModeTile::new(
                &modes::LEVELS,
                include_str!("../../../art/modes/snake-editor.svg"),
                || t!("maker-line"),
            )
        },
    ],
    further_reading: || Some((Route::LinkedList, t!("linked-list-title"))),
    describe_board,
    describe_result,
};

fn untwisted(setup: GameSetup) -> Route {
    Route::Game(setup.without(&modes::TWISTS).without(&modes::APPLES))
}

fn describe_result(detail: &str) -> Option<String> {
    if let Some([flawless, words]) = numbers_in(detail, "# of # flawless") {
        return Some(t!("words-flawless", count = flawless, words = words));
    }
    if let Some([length]) = numbers_in(detail, "Length #") {
        return Some(t!("snake-result-length", length = length));
    }
    if let Some(rounds) = party_rounds(detail) {
        let side = |(colour, rounds): (&str, u32)| {
            t!("snake-side-rounds", side = t!("snake-side", side = colour), rounds = rounds)
        };
        return Some(facts(COLOURS.into_iter().zip(rounds).map(side).collect::<Vec<_>>()));
    }
    let [green, blue] = numbers_in(detail, "Green #, blue #")?;
    Some(t!("snake-result-rounds", green = green, blue = blue))
}

fn party_rounds(detail: &str) -> Option<Vec<u32>> {
    detail.split('–').map(|won| won.parse().ok()).collect()
}
