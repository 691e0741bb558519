//! A game from the history, to be watched or raced.

use super::entry::use_catalogue;
use crate::records::{Finished, GameSetup, Tape};
use crate::ui::context::use_storage;
use crate::ui::messages::t;

#[derive(Clone)]
pub struct PastGame {
    pub result: Finished,
    pub board: GameSetup,
    pub tape: Tape,
}

#[derive(Clone, Copy)]
pub enum Missing {
    Game,
    Replay,
}

impl PastGame {
    pub fn load(id: &str) -> Result<Self, Missing> {
        let storage = use_storage();
        let result = storage.result(id).ok_or(Missing::Game)?;
        let board = use_catalogue().board(&result.board).ok_or(Missing::Game)?;
        let tape = result.tape(storage.store()).ok_or(Missing::Replay)?;
        Ok(Self { result, board, tape })
    }
}

impl Missing {
    pub fn message(self) -> String {
        match self {
            Self::Game => t!("missing-game"),
            Self::Replay => t!("missing-replay"),
        }
    }
}
