//! What is fixed before play.

use crate::games::hangman::Allowance;

/// The terms of a game. The word stays in the player's head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    /// How many bad guesses beat the app.
    pub allowance: Allowance,
}
