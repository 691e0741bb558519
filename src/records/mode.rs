use crate::choice::Choice;
use crate::games::{hangman, scramble, snake};

/// A game and a way to play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Mode {
    Hangman(hangman::Mode),
    Scramble(scramble::Mode),
    Snake(snake::Mode),
}

impl Mode {
    /// Each game in its classic mode.
    pub(super) const CLASSICS: [Self; 3] = [
        Self::Hangman(hangman::Mode::Classic),
        Self::Snake(snake::Mode::Classic),
        Self::Scramble(scramble::Mode::Classic),
    ];

    /// Each game's daily puzzle.
    pub const DAILIES: [Self; 3] = [
        Self::Hangman(hangman::Mode::Daily),
        Self::Snake(snake::Mode::Daily),
        Self::Scramble(scramble::Mode::Daily),
    ];

    /// Whether it is a daily puzzle.
    pub fn is_daily(self) -> bool {
        Self::DAILIES.contains(&self)
    }

    /// The same game's classic mode.
    #[must_use]
    pub fn classic(self) -> Self {
        match self {
            Self::Hangman(_) => Self::Hangman(hangman::Mode::Classic),
            Self::Scramble(_) => Self::Scramble(scramble::Mode::Classic),
            Self::Snake(_) => Self::Snake(snake::Mode::Classic),
        }
    }

    /// Whether an earlier game can be raced.
    pub fn has_ghosts(self) -> bool {
        matches!(self, Self::Snake(mode) if mode != snake::Mode::Versus)
    }

    /// Whether a player can expect to win, rather than to see how far they get.
    pub fn is_played_to_win(self) -> bool {
        !matches!(
            self,
            Self::Hangman(hangman::Mode::Streak)
                | Self::Scramble(scramble::Mode::Classic)
                | Self::Snake(
                    snake::Mode::Classic
                        | snake::Mode::Arcade
                        | snake::Mode::Wrap
                        | snake::Mode::Watch
                )
        )
    }

    /// The game's name in addresses and storage.
    pub fn game_id(self) -> &'static str {
        match self {
            Self::Hangman(_) => "hangman",
            Self::Scramble(_) => "scramble",
            Self::Snake(_) => "snake",
        }
    }

    /// The game's name as shown.
    pub fn game_label(self) -> &'static str {
        match self {
            Self::Hangman(_) => "Hangman",
            Self::Scramble(_) => "Word Scramble",
            Self::Snake(_) => "Snake",
        }
    }

    /// The mode's name in addresses and storage.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Hangman(mode) => mode.id(),
            Self::Scramble(mode) => mode.id(),
            Self::Snake(mode) => mode.id(),
        }
    }

    /// The mode's name as shown.
    pub fn label(self) -> &'static str {
        match self {
            Self::Hangman(mode) => mode.label(),
            Self::Scramble(mode) => mode.label(),
            Self::Snake(mode) => mode.label(),
        }
    }
}
