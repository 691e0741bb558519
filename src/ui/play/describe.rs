//! Pieces for describing setups and results, which several games' entries share.

use crate::games::options::{CATEGORY, DIFFICULTY};
use crate::records::GameSetup;
use crate::ui::messages::{Label, facts, t};
use crate::words::Difficulty;

/// As in "Classic · Normal · Birds".
pub fn describe_word_setup(mode_name: String, setup: &GameSetup) -> String {
    if !setup.words.is_empty() {
        return facts([mode_name, t!("custom-words")]);
    }
    let category = setup.category().filter(|_| setup.mode.takes(&CATEGORY));
    facts([mode_name, difficulty_name(setup), category.map(Label::name).unwrap_or_default()])
}

/// As in "Classic · Normal".
pub fn describe_word_board(mode_name: String, board: &GameSetup) -> String {
    facts([mode_name, difficulty_name(board)])
}

/// Empty in a mode that has no difficulty.
pub fn difficulty_name(setup: &GameSetup) -> String {
    let difficulty: Difficulty = setup.choice(&DIFFICULTY);
    if setup.mode.takes(&DIFFICULTY) { difficulty.name() } else { String::new() }
}
