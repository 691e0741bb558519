//! What a player picks before a game.

use super::Board;
use crate::choice::{Choice, choices};
use crate::games::Millis;
use crate::words::Difficulty;

choices! {
    /// The ways to play Snake.
    pub enum Mode {
        #[default]
        Classic = ("classic", "Classic"),
        Arcade = ("arcade", "Arcade"),
        Wrap = ("wrap", "Wrap"),
        Levels = ("levels", "Levels"),
        Versus = ("versus", "Versus"),
        Watch = ("watch", "Watch"),
        Daily = ("daily", "Daily"),
    }
}

choices! {
    /// The arcade boards, as columns by rows. The sides are even, so that each can be filled.
    pub enum Size {
        Small = ("small", "Small 12×10"),
        #[default]
        Medium = ("medium", "Medium 18×16"),
        Large = ("large", "Large 24×20"),
    }
}

choices! {
    /// Every [`Size`], and a board shaped for a phone.
    pub enum BoardSize {
        Small = ("small", "Small"),
        #[default]
        Medium = ("medium", "Medium"),
        Large = ("large", "Large"),
        Tall = ("tall", "Tall"),
    }
}

choices! {
    /// How fast the snake goes outside classic.
    pub enum Speed {
        Slowest = ("slowest", "Slowest"),
        Slow = ("slow", "Slow"),
        #[default]
        Medium = ("medium", "Medium"),
        Fast = ("fast", "Fast"),
        Fastest = ("fastest", "Fastest"),
    }
}

impl From<Size> for BoardSize {
    fn from(size: Size) -> Self {
        Self::ALL[size.index()]
    }
}

impl BoardSize {
    pub fn board(self) -> Board {
        match self {
            Self::Small => Board::new(10, 12),
            Self::Medium => Board::new(16, 18),
            Self::Large => Board::new(20, 24),
            Self::Tall => Board::new(20, 12),
        }
    }
}

impl Speed {
    pub(crate) fn step(self) -> Millis {
        [440, 220, 140, 100, 70][self.index()]
    }
}

impl From<Difficulty> for Speed {
    fn from(difficulty: Difficulty) -> Self {
        [Self::Slow, Self::Medium, Self::Fast][difficulty.index()]
    }
}
