//! What the player and the app can do, what comes of it, and why it may be refused.

use crate::games::hangman::Places;
use crate::words::Letter;

/// Something that the player or the app does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The player says how long the word is. Until the first answer, they may say again.
    Length(u8),
    /// The app asks about a letter.
    Guess(Letter),
    /// The player says where that letter is, which may be nowhere.
    Answer(Places),
    /// The player takes back the last answer, and is asked about its letter again.
    Undo,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The word has this many letters.
    Length(u8),
    /// The app waits to hear about this letter.
    Asked(Letter),
    /// The word has this letter, this many times.
    Hit(Letter, usize),
    /// The word lacks this letter.
    Miss(Letter),
    /// The answer about this letter was taken back.
    Undone(Letter),
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The length is not one of [`Pattern::LENGTHS`](crate::games::hangman::Pattern::LENGTHS).
    #[error("Think of a word of 2 to 15 letters.")]
    BadLength,
    /// The move belongs to another moment of the game.
    #[error("It isn’t time for that.")]
    OutOfTurn,
    /// The letter has been asked about, or is not one of A to Z.
    #[error("{0} can’t be guessed now.")]
    BadLetter(Letter),
    /// A place is filled, or lies past the word's end.
    #[error("A letter can only go in an empty place.")]
    NotBlank,
    /// No answer has been given.
    #[error("There is nothing to undo.")]
    NothingToUndo,
    /// The game is won or lost.
    #[error("This word is finished.")]
    Finished,
}
