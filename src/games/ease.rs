//! Ways to take the hurry out of a timed game. They belong to the player, not to the deal.

use crate::choice::choices;

choices! {
    /// How long a word game's clock runs.
    pub enum Stretch {
        #[default]
        Usual = ("usual", "Usual"),
        Double = ("2", "2× as long"),
        Triple = ("3", "3×"),
        Fivefold = ("5", "5×"),
        Tenfold = ("10", "10×"),
        Endless = ("off", "No clock"),
    }
}

impl Stretch {
    /// How many times as long as usual, unless there is no end to it.
    pub fn times(self) -> Option<u32> {
        match self {
            Self::Usual => Some(1),
            Self::Double => Some(2),
            Self::Triple => Some(3),
            Self::Fivefold => Some(5),
            Self::Tenfold => Some(10),
            Self::Endless => None,
        }
    }
}

/// A change of pace that a player asks for. A game that takes one counts as assisted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    /// A countdown and its penalties are longer, and it scores as if they were not.
    Stretched(Stretch),
    /// Time stands still until the player asks for the next step.
    ByMove,
}
