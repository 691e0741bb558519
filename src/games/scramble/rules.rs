//! The rules for a round: one word after another, with or without a clock.

use super::{Attempt, Deal, Event, Move, Refusal};
use crate::games::{Countdown, Ease, Game, Millis, Outcome, Pace, Random};
use crate::words::{Letter, Tile};

/// A round of Word Scramble.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scramble {
    deal: Deal,
    /// Never empty; the last is on the table.
    attempts: Vec<Attempt>,
    is_out_of_words: bool,
    countdown: Option<Countdown>,
    random: Random,
}

impl Scramble {
    /// What a wrong letter costs against the clock.
    pub const MISTAKE_SECONDS: u32 = 2;
    /// What a hint, the clue or a skip costs against the clock.
    pub const HELP_SECONDS: u32 = 5;
    /// What a word is worth without a clock.
    const WORD_POINTS: u32 = 100;
    /// What a wrong letter takes off that.
    const MISTAKE_POINTS: u32 = 10;
    /// What a hint or the clue takes off that.
    pub const HELP_POINTS: u32 = 20;
    const FEWEST_POINTS: u32 = 10;

    /// What was dealt.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Every word met so far, ending with the one on the table.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The word on the table.
    pub fn attempt(&self) -> &Attempt {
        &self.attempts[self.attempts.len() - 1]
    }

    /// The word that was last solved or skipped.
    pub fn last_finished(&self) -> Option<&Attempt> {
        self.attempts.iter().rev().nth(usize::from(!self.is_out_of_words))
    }

    /// How many words have been solved.
    pub fn words_solved(&self) -> usize {
        self.attempts.iter().filter_map(Attempt::solution).count()
    }

    /// The clock, if the round has one.
    pub fn countdown(&self) -> Option<Countdown> {
        self.countdown
    }

    /// What one word has earned.
    pub fn points(&self, attempt: &Attempt) -> u32 {
        if self.scores_letters() || attempt.solution().is_none() {
            return attempt.letter_points();
        }
        let cost =
            |times: usize, each: u32| u32::try_from(times).unwrap_or(u32::MAX).saturating_mul(each);
        Self::WORD_POINTS
            .saturating_sub(cost(attempt.mistakes(), Self::MISTAKE_POINTS))
            .saturating_sub(cost(attempt.helps(), Self::HELP_POINTS))
            .max(Self::FEWEST_POINTS)
    }

    /// Whether points come letter by letter from the clock, rather than word by word.
    pub(crate) fn scores_letters(&self) -> bool {
        self.countdown.is_some() && !self.deal.is_scored_by_word
    }

    fn attempt_mut(&mut self) -> &mut Attempt {
        let last = self.attempts.len() - 1;
        &mut self.attempts[last]
    }

    fn charge(&mut self, seconds: u32) {
        if let Some(countdown) = &mut self.countdown {
            let time = countdown.left().min(countdown.price(seconds) * 1_000);
            countdown.spend(time);
            self.attempt_mut().charged += time;
        }
    }

    fn make(&mut self, played: &Move) -> Result<Event, Refusal> {
        match played {
            Move::Type(letter) => self.try_letter(*letter, None),
            Move::Tap(tile) => {
                let attempt = self.attempt();
                let free =
                    attempt.puzzle().word.tiles().get(*tile).filter(|_| attempt.is_free(*tile));
                let letter = free.and_then(Tile::letter).ok_or(Refusal::NoSuchTile)?;
                self.try_letter(letter, Some(*tile))
            }
            Move::Backspace => {
                self.attempt_mut().take_back().map(Event::TookBack).ok_or(Refusal::NothingTyped)
            }
            Move::Hint => {
                let last = self.attempts.len() - 1;
                let hint = self.attempts[last].hint(&mut self.random);
                let (letter, slot) = hint.ok_or(Refusal::LastLetter)?;
                self.charge(Self::HELP_SECONDS);
                Ok(Event::Hinted(letter, slot))
            }
            Move::BuyClue => {
                if std::mem::replace(&mut self.attempt_mut().has_clue, true) {
                    return Err(Refusal::ClueTaken);
                }
                self.charge(Self::HELP_SECONDS);
                Ok(Event::Clue)
            }
            Move::Shuffle(order) => {
                self.attempt_mut().arrange(order).ok_or(Refusal::NoSuchTile)?;
                Ok(Event::Shuffled)
            }
            Move::Skip => {
                self.charge(Self::HELP_SECONDS);
                self.next_word();
                Ok(Event::Skipped)
            }
        }
    }

    fn try_letter(&mut self, letter: Letter, tapped: Option<usize>) -> Result<Event, Refusal> {
        let clock = self.countdown.filter(|_| self.scores_letters());
        let points = clock.map_or(0, |clock| 2 * clock.usual_seconds());
        let attempt = self.attempt_mut();
        if attempt.place(letter, tapped, points).is_none() {
            if !attempt.note_mistake(letter) {
                return Err(Refusal::Repeated(letter));
            }
            self.charge(Self::MISTAKE_SECONDS);
            return Ok(Event::Wrong(letter));
        }
        if attempt.cursor().is_some() {
            return Ok(Event::Placed(letter, points));
        }
        self.next_word();
        Ok(Event::Solved)
    }

    fn leave_word_if_out_of_time(&mut self) -> bool {
        let is_out = self.deal.is_timed_by_word && self.countdown.is_some_and(Countdown::is_out);
        if is_out {
            self.attempt_mut().is_timed_out = true;
            self.next_word();
        }
        is_out
    }

    fn next_word(&mut self) {
        if self.deal.is_timed_by_word {
            self.countdown = self.countdown.map(Countdown::restarted);
        }
        // A skip that empties the clock must not count a word as missed that was never seen.
        let has_time = !self.countdown.is_some_and(Countdown::is_out);
        match self.deal.puzzles().get(self.attempts.len()).filter(|_| has_time) {
            Some(puzzle) => self.attempts.push(Attempt::new(puzzle.clone())),
            None => self.is_out_of_words = true,
        }
    }
}

impl Game for Scramble {
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn new(deal: Deal) -> Self {
        Self {
            attempts: vec![Attempt::new(deal.puzzles()[0].clone())],
            is_out_of_words: false,
            countdown: deal.time_limit.map(Countdown::new),
            random: Random::new(deal.seed),
            deal,
        }
    }

    fn ease(&mut self, ease: Ease) -> bool {
        Countdown::ease(&mut self.countdown, ease)
    }

    fn play(&mut self, played: &Move) -> Result<Event, Refusal> {
        let result = self.make(played);
        self.leave_word_if_out_of_time();
        result
    }

    fn advance(&mut self, mut passed: Millis) -> bool {
        let mut is_eventful = false;
        loop {
            let spent = self.countdown.map_or(passed, |countdown| passed.min(countdown.left()));
            passed -= spent;
            self.attempt_mut().time += spent;
            is_eventful |= self.countdown.as_mut().is_some_and(|clock| clock.spend(spent));
            if !self.leave_word_if_out_of_time() || self.is_out_of_words {
                return is_eventful;
            }
        }
    }

    fn pace(&self) -> Option<Pace> {
        self.countdown.map(|_| Countdown::PACE)
    }

    fn score(&self) -> u32 {
        self.attempts.iter().map(|attempt| self.points(attempt)).sum()
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.is_out_of_words || self.countdown.is_some_and(Countdown::is_out);
        is_over.then(|| {
            if self.words_solved() == self.deal.puzzles().len() {
                Outcome::Won
            } else {
                Outcome::Lost
            }
        })
    }
}
