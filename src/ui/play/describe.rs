//! Pieces for describing setups and results, which several games' entries share.

use crate::games::options::{CATEGORY, DIFFICULTY, LANGUAGE};
use crate::records::GameSetup;
use crate::ui::messages::{Label, Locale, facts, t};
use crate::words::Difficulty;

/// As in "Classic · Normal · Birds".
pub fn describe_word_setup(mode_name: String, setup: &GameSetup) -> String {
    let language = if setup.option(&LANGUAGE).is_some() {
        language_and_pictures(setup)
    } else {
        pictures(setup)
    };
    if !setup.words.is_empty() {
        return facts([mode_name, t!("custom-words"), language]);
    }
    let category =
        setup.category().filter(|_| setup.mode.takes(&CATEGORY) && !setup.has_pictures());
    facts([
        mode_name,
        difficulty_name(setup),
        category.map(Label::name).unwrap_or_default(),
        language,
    ])
}

/// As in "Classic · Normal".
pub fn describe_word_board(mode_name: String, board: &GameSetup) -> String {
    facts([mode_name, difficulty_name(board), language_and_pictures(board)])
}

/// The interface's own language goes without saying.
fn language_and_pictures(setup: &GameSetup) -> String {
    let language = Some(setup.language()).filter(|&it| it != Locale::current().language);
    facts([language.map(Label::name).unwrap_or_default(), pictures(setup)])
}

fn pictures(setup: &GameSetup) -> String {
    if setup.has_pictures() { t!("option-pictures") } else { String::new() }
}

/// Empty in a mode that has no difficulty.
pub fn difficulty_name(setup: &GameSetup) -> String {
    let difficulty: Difficulty = setup.choice(&DIFFICULTY);
    if setup.mode.takes(&DIFFICULTY) { difficulty.name() } else { String::new() }
}
