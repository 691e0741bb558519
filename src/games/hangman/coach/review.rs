//! What the coach is told, and what it says.

use super::marks;
use crate::games::hangman::Allowance;
use crate::games::hangman::solver::Source;
use crate::words::{Category, Letter, Word};

/// Something that the player did about one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Tried a letter.
    Guess(Letter),
    /// Spent a bad guess on the clue.
    Clue,
}

/// One word as it was played.
#[derive(Clone, Copy, Debug)]
pub struct Played<'a> {
    /// The answer.
    pub word: &'a Word,
    /// Its category, only if the player was shown it.
    pub category: Option<Category>,
    /// How many bad guesses would lose it.
    pub allowance: Allowance,
    /// What the player did, in order.
    pub actions: &'a [Action],
}

/// Why the coach has nothing to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreviewable {
    /// It is a phrase, or has marks, accents or another alphabet.
    #[error("The coach only knows single words of the letters A to Z.")]
    NotPlainEnglish,
    /// It is not an answer. Ask again with the dictionary.
    #[error("The coach needs the dictionary for this word.")]
    NeedsDictionary,
    /// It is in neither list.
    #[error("The coach doesn’t know this word.")]
    Unknown,
    /// No letter was tried.
    #[error("There are no guesses to look at.")]
    NoGuesses,
}

/// A letter's chance of being in the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The letter.
    pub letter: Letter,
    /// How many of the possible words held it.
    pub holders: usize,
    /// How many words were still possible.
    pub possible: usize,
}

impl Chance {
    /// The nearest whole percent, except that only no chance is 0 and only a certainty is 100.
    pub fn percent(self) -> usize {
        match self.holders {
            0 => 0,
            holders if holders >= self.possible => 100,
            holders => ((100 * holders + self.possible / 2) / self.possible).clamp(1, 99),
        }
    }
}

/// One guess, as things stood just before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess<'a> {
    /// The player's letter.
    pub played: Chance,
    /// The letter that would lose the fewest words. It is not always the likeliest.
    pub best: Chance,
    /// Whether the player's letter was in the word.
    pub is_hit: bool,
    /// The possible words in lower case, if there were six or fewer, less any unfit to be shown.
    pub examples: Vec<&'a str>,
}

/// The coach's view of one action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    /// A letter was tried.
    Guess(Guess<'a>),
    /// The clue was bought. The coach cannot read it.
    Clue,
}

/// The coach's view of a whole word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review<'a> {
    /// The list in which possible words were counted.
    pub source: Source,
    /// One for each action, in order.
    pub steps: Vec<Step<'a>>,
    /// How likely the player's letters were beside the coach's: 100 if always at least as likely.
    pub skill: usize,
    /// Of 100 players who took the same chances, how many would hit less often, counting a tie as
    /// half. 50 is ordinary.
    pub luck: usize,
}

impl Review<'_> {
    /// The player's letters' chances as a percentage of the best letters', just as its steps show them.
    pub(crate) fn share_of_best(&self) -> usize {
        marks::share_of_best(&self.steps)
    }

    /// Of 100 players who took the same chances before any clue, how many would hit less often.
    pub(crate) fn did_worse(&self) -> usize {
        marks::did_worse(&self.steps)
    }
}
