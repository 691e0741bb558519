//! Word Scramble's entry in the catalogue.

use leptos::prelude::*;

use super::explanations::explanation;
use super::hunt::{HuntReplay, HuntScreen};
use super::screen::{ScrambleReplay, ScrambleScreen};
use crate::choice::Choice;
use crate::games::hunt::Clock;
use crate::games::scramble::modes::{self, CLOCK};
use crate::ui::components::{Setting, lazy};
use crate::ui::context::ALL_ANSWERS;
use crate::ui::messages::{Label, labelled, t};
use crate::ui::play::{
    GameEntry, ModeEntry, ModeNote, OptionMenu, Pace, WordMenus, answers_pack, describe_word_setup,
};

pub static GAME: GameEntry = GameEntry {
    spec: &modes::GAME,
    name: || t!("scramble"),
    short_name: || t!("scramble-short"),
    tagline: || t!("scramble-tagline"),
    art: "#art-scramble",
    modes: &[CLASSIC, RELAXED, HUNT, DAILY],
    by_touch: "scramble",
    describe_setup: describe_word_setup,
    option_menus: lazy!(
        extras,
        <ModeNote explanation />
        <WordMenus />
        <OptionMenu option=&CLOCK legend=t!("hunt-clock") answers={labelled::<Clock>()} />
    ),
    settings: &[Setting::LongerClocks],
    pace: Pace::LongerClocks,
};

const RELAXED: ModeEntry = ModeEntry {
    spec: &modes::RELAXED,
    name: || t!("scramble-relaxed"),
    screen: lazy!(game_scramble, <ScrambleScreen />),
    replay: lazy!(modes, <ScrambleReplay />),
    answers: |launch| Some(answers_pack(launch)),
    without_clock: |setup| setup,
};

const CLASSIC: ModeEntry = ModeEntry {
    spec: &modes::CLASSIC,
    name: || t!("mode-classic"),
    without_clock: |setup| setup.in_mode(&modes::RELAXED),
    ..RELAXED
};

const HUNT: ModeEntry = ModeEntry {
    spec: &modes::HUNT,
    name: || t!("hunt"),
    screen: lazy!(modes, <HuntScreen />),
    replay: lazy!(modes, <HuntReplay />),
    answers: |_| Some(ALL_ANSWERS.into()),
    without_clock: |setup| setup.with(&CLOCK, Clock::Untimed.id()),
};

const DAILY: ModeEntry = ModeEntry { spec: &modes::DAILY, name: || t!("mode-daily"), ..RELAXED };

impl Label for Clock {
    fn name(self) -> String {
        match self {
            Self::Timed => t!("hunt-timed"),
            Self::Untimed => t!("no-clock"),
        }
    }
}
