//! What the screen that opens a game adds to it.

use leptos::prelude::*;

use super::writing::Writing;
use crate::ui::components::Lazy;
use crate::words::Word;

#[derive(Clone, Copy)]
pub struct Extras {
    /// What the last card adds to its story once the result is kept.
    pub result_actions: Lazy,
    /// Shown above the game: a challenge's target, or the teams' scores. It finds an
    /// `Option<WordGame>` in the context.
    pub standings: Option<Lazy>,
    /// How its language is written, unless that is English.
    pub writing: Option<Writing>,
    /// Draws the picture of whichever word is up, in a game of picture words.
    pub picture: Option<fn(Memo<Word>) -> AnyView>,
}

/// What a game of one word after another tells its frame.
#[derive(Clone, Copy)]
pub struct WordGame {
    /// The one in play.
    pub word: Memo<Word>,
    /// Follows the points for each word met, ending with that one.
    pub points: Callback<(), Vec<u32>>,
}
