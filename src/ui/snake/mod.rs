//! Snake's entry in the catalogue.

mod announcer;
mod canvas;
mod computer;
mod ending;
mod game;
mod ghost;
mod levels;
mod options;
mod outlook;
mod paint;
mod screen;
mod snakes;
mod steering;

use leptos::prelude::*;

use self::computer::{VersusScreen, WatchScreen};
use self::options::{OptionMenus, describe_board, describe_setup};
use self::screen::{SnakeReplay, SnakeScreen};
use super::components::{Setting, lazy};
use super::messages::t;
use super::play::{GameEntry, ModeEntry, Pace, numbers_in};
use crate::browser::page;
use crate::games::ModeSpec;
use crate::games::snake::modes;

pub static GAME: GameEntry = GameEntry {
    spec: &modes::GAME,
    name: || t!("snake"),
    short_name: || t!("snake"),
    tagline: || t!("snake-tagline"),
    art: include_str!("../../../art/snake.svg"),
    modes: &[CLASSIC, ARCADE, WRAP, LEVELS, VERSUS, WATCH, DAILY],
    first_mode,
    describe_setup,
    describe_board,
    describe_result,
    option_menus: lazy!(extras, <OptionMenus />),
    settings: &[Setting::Pad, Setting::MoveByMove],
    pace: Pace::MoveByMove,
};

const CLASSIC: ModeEntry = ModeEntry {
    spec: &modes::CLASSIC,
    name: || t!("mode-classic"),
    explanation: || t!("snake-classic-explanation"),
    untimed_explanation: None,
    screen: lazy!(game_snake, <SnakeScreen />),
    replay: lazy!(snake_modes, <SnakeReplay />),
    answers: |_| None,
    without_clock: |setup| setup,
};

const ARCADE: ModeEntry = ModeEntry {
    spec: &modes::ARCADE,
    name: || t!("snake-arcade"),
    explanation: || t!("snake-arcade-explanation"),
    ..CLASSIC
};

const WRAP: ModeEntry = ModeEntry {
    spec: &modes::WRAP,
    name: || t!("snake-wrap"),
    explanation: || t!("snake-wrap-explanation"),
    ..CLASSIC
};

const LEVELS: ModeEntry = ModeEntry {
    spec: &modes::LEVELS,
    name: || t!("snake-levels"),
    explanation: || t!("snake-levels-explanation"),
    ..CLASSIC
};

const VERSUS: ModeEntry = ModeEntry {
    spec: &modes::VERSUS,
    name: || t!("snake-versus"),
    explanation: || t!("snake-versus-explanation"),
    screen: lazy!(snake_modes, <VersusScreen />),
    ..CLASSIC
};

const WATCH: ModeEntry = ModeEntry {
    spec: &modes::WATCH,
    name: || t!("snake-watch"),
    explanation: || t!("snake-watch-explanation"),
    screen: lazy!(snake_modes, <WatchScreen />),
    ..CLASSIC
};

const DAILY: ModeEntry = ModeEntry {
    spec: &modes::DAILY,
    name: || t!("mode-daily"),
    explanation: || t!("snake-daily-explanation"),
    ..CLASSIC
};

/// Classic's 50 columns are too fine for a small touch screen.
fn first_mode() -> &'static ModeSpec {
    let is_small = page::matches_media("(max-width: 600px), (max-height: 600px)");
    if is_small && page::is_touch_screen() { &modes::ARCADE } else { &modes::CLASSIC }
}

fn describe_result(detail: &str) -> Option<String> {
    if let Some([length]) = numbers_in(detail, "Length #") {
        return Some(t!("snake-result-length", length = length));
    }
    let [green, blue] = numbers_in(detail, "Green #, blue #")?;
    Some(t!("snake-result-rounds", green = green, blue = blue))
}
