//! The ladder's entry in the catalogue. It has no card at home, and no modes to choose among.

use leptos::prelude::*;

use super::options::SpellOptions;
use super::screen::{SpellReplay, SpellScreen};
use crate::games::spell::modes::{self, STEP};
use crate::records::{GameSetup, numbers_in};
use crate::ui::components::lazy;
use crate::ui::messages::t;
use crate::ui::play::{GameDetails, GameEntry, ModeEntry, Pace, describe_word_board};

pub static GAME: GameEntry = GameEntry {
    spec: &modes::GAME,
    name: || t!("spell"),
    short_name: || t!("spell"),
    tagline: String::new,
    art: "",
    modes: &[ModeEntry {
        spec: &modes::CLASSIC,
        name: || t!("spell"),
        screen: lazy!(extras, <SpellScreen />),
        replay: lazy!(extras, <SpellReplay />),
        answers: |_| None,
        without_clock: |setup| setup,
    }],
    by_touch: "spell",
    describe_setup: |_, setup| step_name(setup),
    option_menus: lazy!(extras, <SpellOptions />),
    settings: &[],
    pace: Pace::LongerClocks,
};

pub static DETAILS: GameDetails = GameDetails {
    game: &GAME,
    tiles: &[],
    further_reading: || None,
    describe_board: |_, board| describe_word_board(step_name(board), board),
    describe_result: |detail| {
        let [won, met] = numbers_in(detail, "# of # words")?;
        Some(t!("words-of-words", won = won, met = met))
    },
};

fn step_name(setup: &GameSetup) -> String {
    t!("spell-step", id = setup.option(&STEP).unwrap_or_default())
}
