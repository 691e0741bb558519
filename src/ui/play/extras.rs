//! What the screen that opens a game adds to it.

use leptos::prelude::*;

use crate::ui::components::Lazy;

#[derive(Clone, Copy)]
pub struct Extras {
    /// What the last card adds to its story once the result is kept.
    pub result_actions: Lazy,
    /// Shown above the game: a challenge's target, or the teams' scores. It finds an
    /// `Option<WordPoints>` in the context.
    pub standings: Option<Lazy>,
}

/// Follows the points for each word met, ending with the one in play.
pub type WordPoints = Callback<(), Vec<u32>>;
