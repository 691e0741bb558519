//! One position in the search, and which letters are worth trying there.

use std::ops::Range;

use super::memo::{Key, Losses};
use super::{Candidate, Tally};
use crate::games::hangman::codes::{Code, LetterSet};

/// Some words that look alike, and the bad guesses left for telling them apart.
#[derive(Clone, Debug)]
pub(super) struct Position {
    /// A run of the search's words.
    pub words: Range<usize>,
    /// Every untried letter that one of them holds, and perhaps other untried ones.
    pub open: LetterSet,
    pub lives: u8,
    /// Losing this many is no better than something already found, so needs no exact count.
    pub bound: usize,
}

/// A letter being weighed, one family after another.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub letter: Code,
    /// The words of the families still to come.
    pub rest: Range<usize>,
    /// What the families so far lose.
    pub lost: usize,
    /// Whether the words that lack the letter are still to come.
    pub owes_miss: bool,
}

/// A position being searched. Its bound falls as better letters are found.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub position: Position,
    pub key: Key,
    pub best: Option<Code>,
    pub trial: Option<Trial>,
    tally: Tally,
    unweighed: LetterSet,
    width: usize,
    /// The holders of the likeliest letters, one letter for each life but the last, added up.
    early_hits: usize,
    /// The holders of the next likeliest.
    last_hits: usize,
}

impl Node {
    pub fn new(position: Position, key: Key, words: &[Candidate], width: usize) -> Self {
        let tally = Tally::of(words, position.open);
        let (mut rarer, mut early_hits) = (position.open, 0);
        for _ in 1..position.lives {
            let Some(letter) = tally.likeliest(rarer) else { break };
            early_hits += tally.holders(letter);
            rarer = rarer.without(letter);
        }
        let last_hits = tally.likeliest(rarer).map_or(0, |letter| tally.holders(letter));
        let unweighed = position.open;
        Self {
            position,
            key,
            best: None,
            trial: None,
            tally,
            unweighed,
            width,
            early_hits,
            last_hits,
        }
    }

    /// Closes the trial once it is decided, and opens the next while a better letter may remain.
    pub fn advance(&mut self) {
        if let Some(trial) = &self.trial
            && trial.lost < self.position.bound
        {
            if !trial.rest.is_empty() {
                return;
            }
            (self.best, self.position.bound) = (Some(trial.letter), trial.lost);
        }
        self.trial = self.next_trial();
    }

    pub fn losses(&self) -> Losses {
        let lost = self.position.bound;
        if self.best.is_some() { Losses::Exactly(lost) } else { Losses::AtLeast(lost) }
    }

    fn next_trial(&mut self) -> Option<Trial> {
        self.width = self.width.checked_sub(1)?;
        let letter = self.tally.likeliest(self.unweighed)?;
        self.unweighed = self.unweighed.without(letter);
        let (size, holders) = (self.position.words.len(), self.tally.holders(letter));
        // A word is lost if every guess from here misses it, and rarer letters can only miss more.
        let surely_lost = size.saturating_sub(self.early_hits + holders.min(self.last_hits));
        if surely_lost >= self.position.bound {
            return None;
        }
        // A letter that cannot miss is free, so nothing is gained by putting it off.
        if holders == size {
            self.width = 0;
        }
        Some(Trial {
            letter,
            rest: self.position.words.clone(),
            lost: 0,
            owes_miss: holders < size,
        })
    }
}
