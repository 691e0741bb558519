//! The rules. The app's guesses arrive as moves, so a record replays without any word list.

use super::{Deal, Event, Move, Refusal};
use crate::games::hangman::{Pattern, Places};
use crate::games::{Game, Outcome};
use crate::words::Letter;

const POINTS_A_MISS: u32 = 10;

/// What the player said about one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The app's guess.
    pub letter: Letter,
    /// Where the player put it.
    pub(super) places: Places,
}

/// A game of reverse Hangman in English.
pub type Reverse = Guessing<true>;

/// The same in any language. It takes every tape that [`Reverse`] does.
pub(crate) type AnyReverse = Guessing<false>;

/// The rules of [`Reverse`], which may be kept to the letters A to Z.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guessing<const IS_ENGLISH: bool> {
    deal: Deal,
    blank: Option<Pattern>,
    replies: Vec<Reply>,
    asking: Option<Letter>,
}

impl<const IS_ENGLISH: bool> Guessing<IS_ENGLISH> {
    /// What was dealt.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// The word so far, once its length is known.
    pub fn pattern(&self) -> Option<Pattern> {
        let show = |pattern: Pattern, reply: &Reply| pattern.with(reply.letter, reply.places);
        Some(self.replies.iter().fold(self.blank?, show))
    }

    /// The answers that stand, in order.
    pub fn replies(&self) -> &[Reply] {
        &self.replies
    }

    /// The letter that the player has yet to answer, if there is one.
    pub fn asking(&self) -> Option<Letter> {
        self.asking
    }

    /// Whether it is the app's turn.
    pub fn awaits_guess(&self) -> bool {
        self.blank.is_some() && self.asking.is_none() && self.outcome().is_none()
    }

    /// The game as it stood when the app came to think of the letter that it is asking about.
    pub(crate) fn before_asking(&self) -> Self {
        Self { asking: None, ..self.clone() }
    }

    /// The app's bad guesses.
    pub fn bad_guesses(&self) -> u8 {
        self.replies.iter().map(|reply| u8::from(reply.places == Places::NONE)).sum()
    }

    /// Bad guesses still to make before the app is beaten.
    pub fn guesses_left(&self) -> u8 {
        self.deal.allowance.get() - self.bad_guesses()
    }

    fn set_length(&mut self, length: u8) -> Result<Event, Refusal> {
        if !self.replies.is_empty() {
            return Err(Refusal::OutOfTurn);
        }
        self.blank = Some(Pattern::of_length(length.into(), IS_ENGLISH).ok_or(Refusal::BadLength)?);
        self.asking = None;
        Ok(Event::Length(length))
    }

    fn guess(&mut self, letter: Letter) -> Result<Event, Refusal> {
        let pattern = self.pattern().filter(|_| self.awaits_guess()).ok_or(Refusal::OutOfTurn)?;
        if letter.is_digraph() || !pattern.is_untried(letter) {
            return Err(Refusal::BadLetter(letter));
        }
        self.asking = Some(letter);
        Ok(Event::Asked(letter))
    }

    fn answer(&mut self, places: Places) -> Result<Event, Refusal> {
        let (pattern, letter) = self.pattern().zip(self.asking).ok_or(Refusal::OutOfTurn)?;
        if places.0 & !pattern.blanks().0 != 0 {
            return Err(Refusal::NotBlank);
        }
        self.asking = None;
        self.replies.push(Reply { letter, places });
        Ok(match places.count() {
            0 => Event::Miss(letter),
            times => Event::Hit(letter, times),
        })
    }

    fn undo(&mut self) -> Result<Event, Refusal> {
        let Reply { letter, .. } = self.replies.pop().ok_or(Refusal::NothingToUndo)?;
        self.asking = Some(letter);
        Ok(Event::Undone(letter))
    }
}

impl<const IS_ENGLISH: bool> Game for Guessing<IS_ENGLISH> {
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    const WAITS_FOR_START: bool = false;

    fn new(deal: Deal) -> Self {
        Self { deal, blank: None, replies: Vec::new(), asking: None }
    }

    fn play(&mut self, played: &Move) -> Result<Event, Refusal> {
        match *played {
            _ if self.outcome().is_some() => Err(Refusal::Finished),
            Move::Length(length) => self.set_length(length),
            Move::Guess(letter) => self.guess(letter),
            Move::Answer(places) => self.answer(places),
            Move::Undo => self.undo(),
        }
    }

    fn score(&self) -> u32 {
        POINTS_A_MISS * u32::from(self.bad_guesses())
    }

    /// The player's: they win when the app runs out of bad guesses.
    fn outcome(&self) -> Option<Outcome> {
        if self.pattern()?.is_complete() {
            Some(Outcome::Lost)
        } else {
            (self.guesses_left() == 0).then_some(Outcome::Won)
        }
    }
}
