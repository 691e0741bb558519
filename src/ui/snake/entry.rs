//! Snake's entry in the catalogue.

use leptos::prelude::*;

use super::autopilot::WatchScreen;
use super::explanations::explanation;
use super::level_screen::LevelScreen;
use super::options::{OptionMenus, describe_setup};
use super::screen::{SnakeReplay, SnakeScreen};
use super::versus::{VersusReplay, VersusScreen};
use super::words::{WordSnakeReplay, WordSnakeScreen, answers};
use crate::games::snake::modes;
use crate::ui::components::{Setting, lazy};
use crate::ui::messages::t;
use crate::ui::play::{GameEntry, ModeEntry, ModeNote, Pace};

pub static GAME: GameEntry = GameEntry {
    spec: &modes::GAME,
    name: || t!("snake"),
    short_name: || t!("snake"),
    tagline: || t!("snake-tagline"),
    art: "#art-snake",
    modes: &[CLASSIC, ARCADE, WRAP, LEVELS, WORDS, VERSUS, WATCH, DAILY],
    // Classic's 50 columns are too fine for a finger's screen.
    by_touch: "snake?mode=arcade&size=tall",
    describe_setup,
    option_menus: lazy!(extras, <ModeNote explanation /> <OptionMenus />),
    settings: &[Setting::SnakeLooks, Setting::Pad, Setting::MoveByMove],
    pace: Pace::MoveByMove,
};

const CLASSIC: ModeEntry = ModeEntry {
    spec: &modes::CLASSIC,
    name: || t!("mode-classic"),
    screen: lazy!(game_snake, <SnakeScreen />),
    replay: lazy!(modes, <SnakeReplay />),
    answers: |_| None,
    without_clock: |setup| setup,
};

const ARCADE: ModeEntry =
    ModeEntry { spec: &modes::ARCADE, name: || t!("snake-arcade"), ..CLASSIC };

const WRAP: ModeEntry = ModeEntry { spec: &modes::WRAP, name: || t!("snake-wrap"), ..CLASSIC };

const LEVELS: ModeEntry = ModeEntry {
    spec: &modes::LEVELS,
    name: || t!("snake-levels"),
    screen: lazy!(levels, <LevelScreen />),
    ..CLASSIC
};

const WORDS: ModeEntry = ModeEntry {
    spec: &modes::WORDS,
    name: || t!("snake-words"),
    screen: lazy!(letters, <WordSnakeScreen />),
    replay: lazy!(letters, <WordSnakeReplay />),
    answers,
    ..CLASSIC
};

const VERSUS: ModeEntry = ModeEntry {
    spec: &modes::VERSUS,
    name: || t!("snake-versus"),
    screen: lazy!(modes, <VersusScreen />),
    replay: lazy!(modes, <VersusReplay />),
    ..CLASSIC
};

const WATCH: ModeEntry = ModeEntry {
    spec: &modes::WATCH,
    name: || t!("snake-watch"),
    screen: lazy!(modes, <WatchScreen />),
    ..CLASSIC
};

const DAILY: ModeEntry = ModeEntry { spec: &modes::DAILY, name: || t!("mode-daily"), ..CLASSIC };
