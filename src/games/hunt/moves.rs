//! What a player can do, what comes of it, and why it may be refused.

/// Something that a player does. Words are in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Offers a word for a slot.
    Submit(String),
    /// Claims a word that has no slot but that the dictionary accepted. The dictionary is no part
    /// of the deal, so its verdict enters the record as this move.
    Bonus(String),
    /// Stops hunting in these tiles, and has their words shown.
    EndRound,
    /// Goes on to the next tiles.
    NextRound,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A word was found.
    Found {
        /// What it earned.
        points: u32,
        /// Whether it has no slot.
        is_bonus: bool,
        /// Whether it is the round's first to use every tile.
        opens_next: bool,
    },
    /// The round's words are shown.
    RoundEnded,
    /// The next tiles are up.
    NextRound,
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// One or two letters.
    #[error("Words need three letters or more.")]
    TooShort,
    /// The word needs other tiles.
    #[error("Those tiles are not all here.")]
    OtherTiles,
    /// The word has been found.
    #[error("You already found that one.")]
    Repeated,
    /// The word has no slot, so it is for the dictionary to judge.
    #[error("That is not one of the common words.")]
    NotCommon,
    /// The round has ended.
    #[error("This round is over.")]
    RoundOver,
    /// The round has not ended.
    #[error("Finish this round first.")]
    RoundUnfinished,
}
