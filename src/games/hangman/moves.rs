//! What a player can do, what comes of it, and why it may be refused.

use crate::words::{Letter, Word};

/// Something that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Tries a letter.
    Guess(Letter),
    /// Tries a letter, which the evil opponent meets by switching to this word. Finding the word
    /// needs the answers, so the move carries it.
    Dodge(Letter, Word),
    /// Spends a bad guess on the clue.
    BuyClue,
    /// Goes on from a finished word.
    NextWord,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The word has this letter, this many times.
    Hit(Letter, usize),
    /// The word lacks this letter.
    Miss(Letter),
    /// A bad guess was spent on the clue.
    Clue,
    /// The next word is up.
    NextWord,
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The letter has been tried.
    #[error("You already guessed {0}. That cost nothing.")]
    Repeated(Letter),
    /// The letter is of another alphabet, most likely from a keyboard left in another language.
    #[error("{0} is not in this word’s alphabet. That cost nothing.")]
    OtherAlphabet(Letter),
    /// The clue has been bought.
    #[error("You already have the clue.")]
    ClueTaken,
    /// Buying the clue would lose the word.
    #[error("The clue can’t take your last guess.")]
    LastGuess,
    /// The word is won or lost.
    #[error("This word is finished.")]
    Finished,
    /// The word may not be changed, or not to that one.
    #[error("That word does not fit what has been shown.")]
    Contradiction,
    /// The word is neither won nor lost.
    #[error("Finish this word first.")]
    Unfinished,
}
