//! The rules for a game of one or more words.

use super::{Deal, Event, Move, Puzzle, Refusal, Round};
use crate::games::{Countdown, Ease, Game, Millis, Outcome, Pace};
use crate::words::{Alphabet, Letter, Word};

/// A game of Hangman.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hangman {
    deal: Deal,
    alphabet: Alphabet,
    earlier: Vec<Round>,
    round: Round,
}

impl Hangman {
    /// What was dealt.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The keys for its words.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The word on the table, which may be finished.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Which word is on the table, counted from 1.
    pub fn word_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// How many words have been guessed.
    pub fn words_won(&self) -> usize {
        self.rounds().filter(|round| round.outcome() == Some(Outcome::Won)).count()
    }

    /// Every word met so far, ending with the one on the table.
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    fn next_puzzle(&self) -> Option<&Puzzle> {
        let is_cut_short = self.deal.sudden_death && self.round.outcome() == Some(Outcome::Lost);
        self.deal.puzzles().get(self.word_number()).filter(|_| !is_cut_short)
    }

    fn dodge(&mut self, letter: Letter, word: &Word) -> Result<Event, Refusal> {
        let switched = self.round.with_word(word).filter(|_| self.deal.is_evil);
        let mut round = switched.ok_or(Refusal::Contradiction)?;
        let event = round.guess(letter, &self.alphabet)?;
        self.round = round;
        Ok(event)
    }

    fn next_word(&mut self) -> Result<Event, Refusal> {
        self.round.outcome().ok_or(Refusal::Unfinished)?;
        let puzzle = self.next_puzzle().ok_or(Refusal::Finished)?;
        let countdown = self.round.countdown.map(Countdown::restarted);
        let next = Round::new(puzzle.clone(), self.deal.allowance, countdown);
        self.earlier.push(std::mem::replace(&mut self.round, next));
        Ok(Event::NextWord)
    }
}

impl Game for Hangman {
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    const WAITS_FOR_START: bool = false;

    fn new(deal: Deal) -> Self {
        let countdown = deal.time_limit.map(Countdown::new);
        let round = Round::new(deal.puzzles()[0].clone(), deal.allowance, countdown);
        let alphabet = Alphabet::of(&deal.words().collect::<Vec<_>>());
        Self { deal, alphabet, earlier: Vec::new(), round }
    }

    fn ease(&mut self, ease: Ease) -> bool {
        Countdown::ease(&mut self.round.countdown, ease)
    }

    fn play(&mut self, played: &Move) -> Result<Event, Refusal> {
        match played {
            Move::Guess(letter) => self.round.guess(*letter, &self.alphabet),
            Move::Dodge(letter, word) => self.dodge(*letter, word),
            Move::BuyClue => self.round.buy_clue(),
            Move::NextWord => self.next_word(),
        }
    }

    fn advance(&mut self, passed: Millis) -> bool {
        self.round.outcome().is_none()
            && self.round.countdown.as_mut().is_some_and(|countdown| countdown.spend(passed))
    }

    fn pace(&self) -> Option<Pace> {
        self.round.countdown.filter(|_| self.round.outcome().is_none()).map(|_| Countdown::PACE)
    }

    fn score(&self) -> u32 {
        self.rounds().map(Round::score).sum()
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.round.outcome().is_some() && self.next_puzzle().is_none();
        is_over.then(|| {
            if self.words_won() == self.word_number() { Outcome::Won } else { Outcome::Lost }
        })
    }
}
