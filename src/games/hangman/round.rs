//! The rules for one word.

use super::{Allowance, Event, Puzzle, Refusal};
use crate::games::{Countdown, Outcome};
use crate::words::{Alphabet, Difficulty, Letter, Tile, Word};

/// One word being guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    puzzle: Puzzle,
    allowance: Allowance,
    /// In alphabetical order.
    guesses: Vec<Letter>,
    bad_guesses: u8,
    has_clue: bool,
    pub(super) countdown: Option<Countdown>,
}

impl Round {
    pub(super) fn new(puzzle: Puzzle, allowance: Allowance, countdown: Option<Countdown>) -> Self {
        Self { puzzle, allowance, guesses: Vec::new(), bad_guesses: 0, has_clue: false, countdown }
    }

    pub(super) fn guess(&mut self, letter: Letter, alphabet: &Alphabet) -> Result<Event, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Finished);
        }
        if !alphabet.suits(&self.puzzle.word, letter) {
            return Err(Refusal::OtherAlphabet(letter));
        }
        let Err(place) = self.guesses.binary_search(&letter) else {
            return Err(Refusal::Repeated(letter));
        };
        self.guesses.insert(place, letter);
        match self.places_of(letter) {
            0 => {
                self.bad_guesses += 1;
                Ok(Event::Miss(letter))
            }
            times => Ok(Event::Hit(letter, times)),
        }
    }

    /// The same round with another plain word, provided that the player could not tell.
    pub(super) fn with_word(&self, word: &Word) -> Option<Self> {
        let mut other = self.clone();
        other.puzzle.word = word.clone();
        let is_plain = word.dictionary_form().and(self.puzzle.word.dictionary_form()).is_some();
        (is_plain && other.word_so_far() == self.word_so_far()).then_some(other)
    }

    pub(super) fn buy_clue(&mut self) -> Result<Event, Refusal> {
        self.clue_on_offer()?;
        self.has_clue = true;
        self.bad_guesses += 1;
        Ok(Event::Clue)
    }

    /// Whether the clue can be bought now.
    ///
    /// # Errors
    /// With the reason why not.
    pub fn clue_on_offer(&self) -> Result<(), Refusal> {
        match (self.outcome(), self.has_clue, self.guesses_left()) {
            (Some(_), ..) => Err(Refusal::Finished),
            (_, true, _) => Err(Refusal::ClueTaken),
            (.., 1) => Err(Refusal::LastGuess),
            _ => Ok(()),
        }
    }

    /// The word being guessed.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The word's clock, if it has one.
    pub fn countdown(&self) -> Option<Countdown> {
        self.countdown
    }

    /// Whether the clue has been bought.
    pub fn has_clue(&self) -> bool {
        self.has_clue
    }

    /// Every letter tried, in alphabetical order.
    pub fn guesses(&self) -> &[Letter] {
        &self.guesses
    }

    /// Whether the word has this letter, once it has been tried.
    pub fn verdict(&self, letter: Letter) -> Option<bool> {
        self.guesses.contains(&letter).then(|| self.places_of(letter) > 0)
    }

    fn places_of(&self, letter: Letter) -> usize {
        self.puzzle.word.tiles().iter().filter(|tile| tile.holds(letter)).count()
    }

    /// Bad guesses made, counting the one spent on the clue.
    pub fn bad_guesses(&self) -> u8 {
        self.bad_guesses
    }

    /// Bad guesses still to make before the word is lost.
    pub fn guesses_left(&self) -> u8 {
        self.allowance.get() - self.bad_guesses
    }

    /// Whether the player can see this tile of the word.
    pub fn shows(&self, tile: &Tile) -> bool {
        tile.letter().is_none() || self.guesses.iter().any(|&guess| tile.holds(guess))
    }

    /// Each tile, or an underscore for one still hidden, followed by a space.
    pub fn word_so_far(&self) -> String {
        let tiles = self.puzzle.word.tiles().iter();
        tiles.flat_map(|tile| [if self.shows(tile) { tile.face() } else { "_" }, " "]).collect()
    }

    /// How the word ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.puzzle.word.tiles().iter().all(|tile| self.shows(tile)) {
            Some(Outcome::Won)
        } else {
            (self.guesses_left() == 0 || self.countdown.is_some_and(Countdown::is_out))
                .then_some(Outcome::Lost)
        }
    }

    /// What the word has earned. Bad guesses count down from the largest allowance, not from the
    /// player's own, so that choosing a generous one earns nothing.
    pub fn score(&self) -> u32 {
        match self.outcome() {
            Some(Outcome::Won) => Self::points(self.puzzle.difficulty, self.bad_guesses),
            _ => 0,
        }
    }

    /// What a word is worth when it is guessed.
    pub(crate) fn points(difficulty: Difficulty, bad_guesses: u8) -> u32 {
        let rate = match difficulty {
            Difficulty::Easy => 10,
            Difficulty::Normal => 15,
            Difficulty::Hard => 20,
        };
        rate * u32::from(Allowance::MOST - bad_guesses)
    }
}
