//! What a game says of itself away from play. It is apart from the [`GameEntry`] so that no first
//! move waits for it.

use super::entry::GameEntry;
use crate::games::ModeSpec;
use crate::records::{Finished, GameSetup, Route};
use crate::ui::messages::{facts, t};

pub struct GameDetails {
    pub game: &'static GameEntry,
    /// One for each of its modes, and for any page that leads to more.
    pub tiles: &'static [ModeTile],
    /// A page about it, and that page's name.
    pub further_reading: fn() -> Option<(Route, String)>,
    /// The mode's name and all that its leaderboard depends on, as in "Arcade · Fast · 12×10".
    pub describe_board: fn(mode_name: String, &GameSetup) -> String,
    /// Words a result's stored detail, if it has words in it.
    pub describe_result: fn(detail: &str) -> Option<String>,
}

/// A mode as the chooser shows it.
pub struct ModeTile {
    pub mode: &'static ModeSpec,
    /// Its picture, as SVG.
    pub art: &'static str,
    /// What it is, in a few words.
    pub line: fn() -> String,
    /// Where it leads, given the setup that it would be played with.
    pub route: fn(GameSetup) -> Route,
    /// The name of the page that it stands for, if it is not the mode's own tile.
    pub page: Option<fn() -> String>,
}

impl ModeTile {
    pub const fn new(mode: &'static ModeSpec, art: &'static str, line: fn() -> String) -> Self {
        Self { mode, art, line, route: Route::Game, page: None }
    }
}

impl GameDetails {
    /// The list that a result was played on, or else its board.
    pub fn result_board(&self, result: &Finished, board: &GameSetup) -> String {
        match Route::parameter(&result.board, "list") {
            Some(name) => t!("result-list", name = name),
            None => (self.describe_board)((self.game.mode(board.mode).name)(), board),
        }
    }

    pub fn result_detail(&self, result: &Finished) -> String {
        let detail = result.given_up().unwrap_or(&result.detail);
        let detail = (self.describe_result)(detail).unwrap_or_else(|| detail.into());
        facts([detail, result.given_up().map(|_| t!("result-given-up")).unwrap_or_default()])
    }
}
