//! What a player can do, and why it may be refused.

use super::Direction;

/// A player steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Whose snake, counted from 0.
    pub player: usize,
    /// The new way to go.
    pub direction: Direction,
}

/// Why a turn changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Straight on, or straight back.
    #[error("that is not a turn")]
    NotATurn,
    /// Three are waiting already.
    #[error("too many turns are waiting")]
    TooManyTurns,
    /// There is no such player, or the round is over.
    #[error("there is no such snake")]
    NoSuchSnake,
}
