//! What a game declares about itself, so that addresses, boards and saving need not know it.

use std::fmt;

use super::{OptionSpec, Options};

/// A game as addresses and storage know it.
#[derive(Debug)]
pub struct GameSpec {
    pub id: &'static str,
    /// The options of all its modes, in the order that addresses write them.
    pub options: &'static [&'static OptionSpec],
    /// Whether a challenge too long for a link goes without its moves.
    pub shortens_long_links: bool,
    /// Whether it has no words of its own, and takes those that it is given as they were typed.
    pub takes_typed_words: bool,
}

/// One way to play a game.
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the mode")]
pub struct ModeSpec {
    pub game: &'static GameSpec,
    pub id: &'static str,
    /// The options whose values each have a leaderboard of their own.
    pub ranked_by: &'static [&'static OptionSpec],
    /// The other options that it takes.
    pub unranked: &'static [&'static OptionSpec],
    pub is_daily: bool,
    /// Whether a player can expect to win, rather than to see how far they get.
    pub is_played_to_win: bool,
    /// Whether an earlier game can be raced.
    pub has_ghosts: bool,
    pub players: Players,
    /// Whether it runs on over several deals, which one tape cannot hold. An address that gives
    /// the words makes it one deal.
    pub is_a_series: bool,
}

/// Who plays a mode.
#[derive(Clone, Copy, Debug)]
pub enum Players {
    One,
    Two,
    /// Several, unless the options give every place but the first to the computer.
    SeveralUnless(fn(&Options) -> bool),
    /// The computer plays, and a person may take over.
    Computer,
}

impl GameSpec {
    pub const fn new(id: &'static str, options: &'static [&'static OptionSpec]) -> Self {
        Self { id, options, shortens_long_links: false, takes_typed_words: false }
    }
}

impl ModeSpec {
    /// A mode with no options, for one player who plays to win.
    pub const fn new(game: &'static GameSpec, id: &'static str) -> Self {
        Self {
            game,
            id,
            ranked_by: &[],
            unranked: &[],
            is_daily: false,
            is_played_to_win: true,
            has_ghosts: false,
            players: Players::One,
            is_a_series: false,
        }
    }

    /// Whether it is what an address without a mode opens. Every game has such a mode.
    pub fn is_default(&self) -> bool {
        self.id == "classic"
    }

    pub fn is_watched(&self) -> bool {
        matches!(self.players, Players::Computer)
    }

    pub fn takes(&self, option: &OptionSpec) -> bool {
        self.ranked_by.contains(&option) || self.unranked.contains(&option)
    }
}

impl PartialEq for GameSpec {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for GameSpec {}

impl PartialEq for ModeSpec {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.id == other.id
    }
}

impl Eq for ModeSpec {}

impl fmt::Debug for ModeSpec {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.game.id, self.id)
    }
}
