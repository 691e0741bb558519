//! The rules: a word that uses every tile opens the next round.

use super::{Deal, Event, Move, Rack, Refusal};
use crate::games::{Countdown, Ease, Game, Millis, Outcome, Pace};
use crate::words::{Letter, can_spell};

/// A word hunt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    deal: Deal,
    /// The words found in each round so far; the last round is on the table.
    found: Vec<Vec<String>>,
    has_stopped: bool,
    countdown: Option<Countdown>,
}

impl Hunt {
    /// The shortest word that counts.
    pub(crate) const SHORTEST: usize = 3;

    /// What was dealt.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Which round is on the table, counted from 1.
    pub fn round_number(&self) -> usize {
        self.found.len()
    }

    /// The tiles on the table.
    pub fn rack(&self) -> &Rack {
        &self.deal.racks()[self.found.len() - 1]
    }

    /// The words found in them, in the order found.
    pub fn found(&self) -> &[String] {
        &self.found[self.found.len() - 1]
    }

    /// Each round so far, with the words found in it.
    pub fn rounds(&self) -> impl Iterator<Item = (&Rack, &[String])> {
        self.deal.racks().iter().zip(self.found.iter().map(Vec::as_slice))
    }

    /// Whether a word that uses every tile has been found, which opens the next round.
    pub fn has_full_word(&self) -> bool {
        self.found().iter().any(|word| word.chars().count() == self.rack().order.len())
    }

    /// Whether the hunt in these tiles is over: stopped, out of time, or every slot filled.
    pub fn is_round_over(&self) -> bool {
        self.has_stopped
            || self.countdown.is_some_and(Countdown::is_out)
            || self.rack().common.iter().all(|word| self.found().contains(word))
    }

    /// The clock, if the hunt has one.
    pub fn countdown(&self) -> Option<Countdown> {
        self.countdown
    }

    /// What a word earns.
    pub(crate) fn points(word: &str) -> u32 {
        let length: u32 = word.chars().map(|_| 1).sum();
        5 * length * length
    }

    fn find(&mut self, word: &str, is_vouched_for: bool) -> Result<Event, Refusal> {
        let is_bonus = !self.rack().common.iter().any(|common| common == word);
        if word.chars().count() < Self::SHORTEST {
            return Err(Refusal::TooShort);
        } else if !can_spell(&Letter::spell(self.rack().word.letters()), word) {
            return Err(Refusal::OtherTiles);
        } else if self.found().iter().any(|found| found == word) {
            return Err(Refusal::Repeated);
        } else if is_bonus && !is_vouched_for {
            return Err(Refusal::NotCommon);
        }
        let was_open = self.has_full_word();
        let round = self.found.len() - 1;
        self.found[round].push(word.into());
        let opens_next = self.has_full_word() && !was_open;
        Ok(Event::Found { points: Self::points(word), is_bonus, opens_next })
    }
}

impl Game for Hunt {
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn new(deal: Deal) -> Self {
        let countdown = deal.time_limit.map(Countdown::new);
        Self { deal, found: vec![Vec::new()], has_stopped: false, countdown }
    }

    fn ease(&mut self, ease: Ease) -> bool {
        Countdown::ease(&mut self.countdown, ease)
    }

    fn play(&mut self, played: &Move) -> Result<Event, Refusal> {
        match (played, self.is_round_over()) {
            (Move::NextRound, false) => Err(Refusal::RoundUnfinished),
            (Move::NextRound, true) if self.outcome().is_none() => {
                self.found.push(Vec::new());
                self.has_stopped = false;
                self.countdown = self.countdown.map(Countdown::restarted);
                Ok(Event::NextRound)
            }
            (_, true) => Err(Refusal::RoundOver),
            (Move::Submit(word), false) => self.find(word, false),
            (Move::Bonus(word), false) => self.find(word, true),
            (Move::EndRound, false) => {
                self.has_stopped = true;
                Ok(Event::RoundEnded)
            }
        }
    }

    fn advance(&mut self, passed: Millis) -> bool {
        !self.is_round_over()
            && self.countdown.as_mut().is_some_and(|countdown| countdown.spend(passed))
    }

    fn pace(&self) -> Option<Pace> {
        self.countdown.filter(|_| !self.is_round_over()).map(|_| Countdown::PACE)
    }

    fn score(&self) -> u32 {
        self.found.iter().flatten().map(|word| Self::points(word)).sum()
    }

    fn outcome(&self) -> Option<Outcome> {
        if !self.is_round_over() {
            None
        } else if self.has_full_word() {
            (self.round_number() == self.deal.racks().len()).then_some(Outcome::Won)
        } else {
            Some(Outcome::Lost)
        }
    }
}
