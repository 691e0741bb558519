//! What a player can do, what comes of it, and why it may be refused.

use crate::games::Arrangement;
use crate::words::Letter;

/// Something that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Tries a letter in the next slot.
    Type(Letter),
    /// Tries this very tile in the next slot.
    Tap(usize),
    /// Takes back the last letter typed.
    Backspace,
    /// Has a letter revealed.
    Hint,
    /// Pays for the clue.
    BuyClue,
    /// Lays the tiles out anew. Finding a clean order needs the lexicon, so the move carries it.
    Shuffle(Arrangement),
    /// Gives up on this word.
    Skip,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The letter went in, earning these points.
    Placed(Letter, u32),
    /// The word is done, and the next is up.
    Solved,
    /// The letter does not go there.
    Wrong(Letter),
    /// The letter came out again.
    TookBack(Letter),
    /// The letter was revealed in this slot, counted from 0.
    Hinted(Letter, usize),
    /// The clue was bought.
    Clue,
    /// The tiles moved.
    Shuffled,
    /// The word was given up, and the next is up.
    Skipped,
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The same wrong letter in the same slot.
    #[error("You already tried {0} there. That cost nothing.")]
    Repeated(Letter),
    /// The player has placed nothing.
    #[error("There is no letter to take back.")]
    NothingTyped,
    /// One slot is left.
    #[error("No hint for the last letter.")]
    LastLetter,
    /// The clue has been bought.
    #[error("You already have the clue.")]
    ClueTaken,
    /// The move names a tile that is used or does not exist.
    #[error("That tile is already placed.")]
    NoSuchTile,
}
