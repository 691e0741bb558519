//! Word Scramble's entry in the catalogue.

mod announcer;
mod ending;
mod game;
mod hunt;
mod review;
mod scene;
mod screen;
mod word_list;

use leptos::prelude::*;

use self::hunt::{HuntReplay, HuntScreen};
use self::screen::{ScrambleReplay, ScrambleScreen};
use super::components::{Setting, lazy};
use super::context::ALL_ANSWERS;
use super::messages::{Label, facts, labelled, t};
use super::play::{
    CategoryMenu, DifficultyMenu, GameEntry, ModeEntry, OptionMenu, Pace, answers_pack,
    describe_word_board, describe_word_setup, numbers_in,
};
use crate::choice::Choice;
use crate::games::hunt::Clock;
use crate::games::scramble::modes::{self, CLOCK};
use crate::records::GameSetup;

pub static GAME: GameEntry = GameEntry {
    spec: &modes::GAME,
    name: || t!("scramble"),
    short_name: || t!("scramble-short"),
    tagline: || t!("scramble-tagline"),
    art: include_str!("../../../art/scramble.svg"),
    modes: &[CLASSIC, RELAXED, HUNT, DAILY],
    first_mode: || &modes::CLASSIC,
    describe_setup: describe_word_setup,
    describe_board,
    describe_result,
    option_menus: lazy!(
        extras,
        <DifficultyMenu />
        <CategoryMenu />
        <OptionMenu option=&CLOCK legend=t!("hunt-clock") answers={labelled::<Clock>()} />
    ),
    settings: &[Setting::LongerClocks],
    pace: Pace::LongerClocks,
};

const RELAXED: ModeEntry = ModeEntry {
    spec: &modes::RELAXED,
    name: || t!("scramble-relaxed"),
    explanation: || t!("scramble-relaxed-explanation"),
    untimed_explanation: None,
    screen: lazy!(game_scramble, <ScrambleScreen />),
    replay: lazy!(scramble_modes, <ScrambleReplay />),
    answers: |launch| Some(answers_pack(launch)),
    without_clock: |setup| setup,
};

const CLASSIC: ModeEntry = ModeEntry {
    spec: &modes::CLASSIC,
    name: || t!("mode-classic"),
    explanation: || t!("scramble-classic-explanation"),
    untimed_explanation: Some(|| t!("scramble-classic-untimed")),
    without_clock: |setup| setup.in_mode(&modes::RELAXED),
    ..RELAXED
};

const HUNT: ModeEntry = ModeEntry {
    spec: &modes::HUNT,
    name: || t!("hunt"),
    explanation: || t!("hunt-explanation"),
    untimed_explanation: None,
    screen: lazy!(scramble_modes, <HuntScreen />),
    replay: lazy!(scramble_modes, <HuntReplay />),
    answers: |_| Some(ALL_ANSWERS.into()),
    without_clock: |setup| setup.with(&CLOCK, Clock::Untimed.id()),
};

const DAILY: ModeEntry = ModeEntry {
    spec: &modes::DAILY,
    name: || t!("mode-daily"),
    explanation: || t!("scramble-daily-explanation"),
    untimed_explanation: Some(|| t!("scramble-daily-untimed")),
    ..RELAXED
};

impl Label for Clock {
    fn name(self) -> String {
        match self {
            Self::Timed => t!("hunt-timed"),
            Self::Untimed => t!("no-clock"),
        }
    }
}

fn describe_board(mode_name: String, board: &GameSetup) -> String {
    let is_untimed = board.option(&CLOCK) == Some(Clock::Untimed.id());
    facts([
        describe_word_board(mode_name, board),
        if is_untimed { t!("no-clock") } else { String::new() },
    ])
}

fn describe_result(detail: &str) -> Option<String> {
    if let Some([won, met]) = numbers_in(detail, "# of # words") {
        return Some(t!("words-of-words", won = won, met = met));
    }
    let [round, found] = numbers_in(detail, "Round # · # found")?;
    Some(t!("hunt-result", round = round, found = found))
}
