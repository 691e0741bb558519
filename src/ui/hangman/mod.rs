//! Hangman's entry in the catalogue.

mod announcer;
mod coach;
mod confession;
mod duel;
mod ending;
mod evil;
mod game;
mod picture;
mod reverse;
mod review;
mod review_table;
mod scene;
mod screen;
mod stints;

use leptos::prelude::*;

use self::duel::DuelScreen;
use self::evil::EvilScreen;
use self::reverse::{ReverseReplay, ReverseScreen};
use self::screen::{HangmanReplay, HangmanScreen};
use super::components::{Setting, lazy};
use super::context::ALL_ANSWERS;
use super::messages::t;
use super::play::{
    CategoryMenu, DifficultyMenu, GameEntry, ModeEntry, Pace, drawn_pack, numbers_in,
};
use super::play::{describe_word_board, describe_word_setup};
use crate::games::hangman::modes;

pub static GAME: GameEntry = GameEntry {
    spec: &modes::GAME,
    name: || t!("hangman"),
    short_name: || t!("hangman"),
    tagline: || t!("hangman-tagline"),
    art: include_str!("../../../art/hangman.svg"),
    modes: &[CLASSIC, STREAK, DUEL, EVIL, REVERSE, DAILY],
    first_mode: || &modes::CLASSIC,
    describe_setup: describe_word_setup,
    describe_board: describe_word_board,
    describe_result: |detail| {
        let [won, met] = numbers_in(detail, "# of # words")?;
        Some(t!("words-of-words", won = won, met = met))
    },
    option_menus: lazy!(extras, <DifficultyMenu /> <CategoryMenu />),
    settings: &[Setting::Picture, Setting::Allowance],
    pace: Pace::LongerClocks,
};

const CLASSIC: ModeEntry = ModeEntry {
    spec: &modes::CLASSIC,
    name: || t!("mode-classic"),
    explanation: || t!("hangman-classic-explanation"),
    untimed_explanation: None,
    screen: lazy!(game_hangman, <HangmanScreen />),
    replay: lazy!(hangman_modes, <HangmanReplay />),
    answers: drawn_pack,
    without_clock: |setup| setup,
};

const STREAK: ModeEntry = ModeEntry {
    spec: &modes::STREAK,
    name: || t!("hangman-streak"),
    explanation: || t!("hangman-streak-explanation"),
    ..CLASSIC
};

const DUEL: ModeEntry = ModeEntry {
    spec: &modes::DUEL,
    name: || t!("hangman-duel"),
    explanation: || t!("hangman-duel-explanation"),
    screen: lazy!(hangman_modes, <DuelScreen />),
    answers: |_| None,
    ..CLASSIC
};

const EVIL: ModeEntry = ModeEntry {
    spec: &modes::EVIL,
    name: || t!("hangman-evil"),
    explanation: || t!("hangman-evil-explanation"),
    screen: lazy!(hangman_modes, <EvilScreen />),
    answers: |_| Some(ALL_ANSWERS.into()),
    ..CLASSIC
};

const REVERSE: ModeEntry = ModeEntry {
    spec: &modes::REVERSE,
    name: || t!("hangman-reverse"),
    explanation: || t!("hangman-reverse-explanation"),
    screen: lazy!(hangman_modes, <ReverseScreen />),
    replay: lazy!(hangman_modes, <ReverseReplay />),
    ..EVIL
};

const DAILY: ModeEntry = ModeEntry {
    spec: &modes::DAILY,
    name: || t!("mode-daily"),
    explanation: || t!("hangman-daily-explanation"),
    ..CLASSIC
};
