//! Hangman's entry in the catalogue.

use leptos::prelude::*;

use super::duel::DuelScreen;
use super::evil::EvilScreen;
use super::explanations::explanation;
use super::reverse::{ReverseReplay, ReverseScreen};
use super::screen::{HangmanReplay, HangmanScreen};
use crate::games::hangman::modes;
use crate::ui::components::{Setting, lazy};
use crate::ui::context::ALL_ANSWERS;
use crate::ui::messages::t;
use crate::ui::play::{
    GameEntry, ModeEntry, ModeNote, Pace, WordMenus, describe_word_setup, drawn_pack,
};

pub static GAME: GameEntry = GameEntry {
    spec: &modes::GAME,
    name: || t!("hangman"),
    short_name: || t!("hangman"),
    tagline: || t!("hangman-tagline"),
    art: "#art-hangman",
    modes: &[CLASSIC, STREAK, DUEL, EVIL, REVERSE, DAILY],
    by_touch: "hangman",
    describe_setup: describe_word_setup,
    option_menus: lazy!(extras, <ModeNote explanation /> <WordMenus />),
    settings: &[Setting::Picture, Setting::Allowance],
    pace: Pace::LongerClocks,
};

const CLASSIC: ModeEntry = ModeEntry {
    spec: &modes::CLASSIC,
    name: || t!("mode-classic"),
    screen: lazy!(game_hangman, <HangmanScreen />),
    replay: lazy!(modes, <HangmanReplay />),
    answers: drawn_pack,
    without_clock: |setup| setup,
};

const STREAK: ModeEntry =
    ModeEntry { spec: &modes::STREAK, name: || t!("hangman-streak"), ..CLASSIC };

const DUEL: ModeEntry = ModeEntry {
    spec: &modes::DUEL,
    name: || t!("hangman-duel"),
    screen: lazy!(modes, <DuelScreen />),
    answers: |_| None,
    ..CLASSIC
};

const EVIL: ModeEntry = ModeEntry {
    spec: &modes::EVIL,
    name: || t!("hangman-evil"),
    screen: lazy!(modes, <EvilScreen />),
    answers: |_| Some(ALL_ANSWERS.into()),
    ..CLASSIC
};

const REVERSE: ModeEntry = ModeEntry {
    spec: &modes::REVERSE,
    name: || t!("hangman-reverse"),
    screen: lazy!(modes, <ReverseScreen />),
    replay: lazy!(modes, <ReverseReplay />),
    ..EVIL
};

const DAILY: ModeEntry = ModeEntry { spec: &modes::DAILY, name: || t!("mode-daily"), ..CLASSIC };
