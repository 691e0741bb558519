use std::collections::VecDeque;

use super::{Deal, Event, LONGEST_ATTEMPT, Move, Refusal, Rung};
use crate::choice::Choice;
use crate::games::{Game, Millis, Outcome};
use crate::words::spelling::Headword;

/// After so many misses a word goes up with the rest, so that no child is stuck on it.
const MOST_MISSES_A_RUNG: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stand {
    Asking,
    /// The last try was wrong, and is being shown.
    Correcting,
    /// Every word has climbed past the rung.
    Resting,
    Done,
}

/// A word of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climber {
    /// Its place in the deal.
    pub word: usize,
    /// How many rungs it has climbed.
    pub height: usize,
    misses: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    pub word: usize,
    pub rung: Rung,
    pub written: String,
    pub is_right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spell {
    deal: Deal,
    round: usize,
    /// The rung that all must pass before any goes further.
    rung: Rung,
    climbers: Vec<Climber>,
    /// Places among the climbers.
    queue: VecDeque<usize>,
    stand: Stand,
    tries: Vec<Try>,
    /// For each word, the place among the tries of the one that is its mark.
    marks: Vec<Option<usize>>,
    has_looked: bool,
    score: u32,
    elapsed: Millis,
}

impl Spell {
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Counted from 0.
    pub fn round(&self) -> usize {
        self.round
    }

    pub fn rung(&self) -> Rung {
        self.rung
    }

    pub fn stand(&self) -> Stand {
        self.stand
    }

    pub fn climbers(&self) -> &[Climber] {
        &self.climbers
    }

    /// How many of the round's words have yet to pass the rung.
    pub fn waiting(&self) -> usize {
        self.queue.len()
    }

    /// The word that is up, by its place in the deal, and the rung that it is on.
    pub fn asked(&self) -> Option<(usize, Rung)> {
        let climber = self.climbers[*self.queue.front().filter(|_| self.stand == Stand::Asking)?];
        Some((climber.word, Rung::ALL[climber.height]))
    }

    pub fn word(&self, place: usize) -> &Headword {
        &self.deal.words()[place]
    }

    pub fn tries(&self) -> &[Try] {
        &self.tries
    }

    /// A word's first try on the last rung, once it has had one.
    pub fn mark(&self, word: usize) -> Option<&Try> {
        self.marks[word].map(|place| &self.tries[place])
    }

    pub fn marks(&self) -> impl Iterator<Item = &Try> {
        (0..self.marks.len()).filter_map(|word| self.mark(word))
    }

    /// Whether any word was seen in a test.
    pub fn has_looked(&self) -> bool {
        self.has_looked
    }

    /// How many tries running have been right, outside a test.
    pub fn streak(&self) -> usize {
        self.tries.iter().rev().take_while(|it| it.is_right && it.rung != Rung::Test).count()
    }

    fn begin_round(&mut self, round: usize) {
        let (size, rung) = (self.deal.words_in_a_round(), self.deal.first_rung());
        let words = (round * size..self.deal.words().len()).take(size);
        self.climbers =
            words.map(|word| Climber { word, height: rung.index(), misses: 0 }).collect();
        self.round = round;
        self.begin_rung(rung);
    }

    fn begin_rung(&mut self, rung: Rung) {
        self.climbers.iter_mut().for_each(|climber| climber.misses = 0);
        (self.rung, self.queue, self.stand) =
            (rung, (0..self.climbers.len()).collect(), Stand::Asking);
    }

    fn hand_in(&mut self, written: &str) -> Option<Event> {
        let (word, rung) = self.asked()?;
        let is_right = self.word(word).accepts(written, &self.deal.marking);
        if rung == self.deal.last_rung() {
            self.marks[word].get_or_insert(self.tries.len());
        }
        self.tries.push(Try { word, rung, written: written.into(), is_right });

        let place = self.queue.pop_front()?;
        let climber = &mut self.climbers[place];
        climber.misses += u8::from(!is_right);
        climber.height = match (is_right || rung == Rung::Test, climber.misses) {
            (true, _) => climber.height + 1,
            (false, MOST_MISSES_A_RUNG..) => self.rung.index() + 1,
            (false, _) => climber.height.saturating_sub(1),
        };
        if climber.height <= self.rung.index() {
            self.queue.push_back(place);
        }
        if !is_right && rung != Rung::Test {
            self.stand = Stand::Correcting;
            return Some(Event::Wrong);
        }
        self.ask_or_rest();
        Some(if rung == Rung::Test { Event::Taken } else { Event::Right })
    }

    fn ask_or_rest(&mut self) {
        let is_late = self.deal.time_limit.is_some_and(|limit| self.elapsed >= limit);
        let is_round_over = self.queue.is_empty() && self.rung == self.deal.last_rung();
        if is_round_over || is_late {
            let right =
                self.climbers.iter().filter_map(|it| self.mark(it.word)).filter(|it| it.is_right);
            self.score += right.map(|_| 1).sum::<u32>();
        }
        self.stand = if is_late || is_round_over && self.round + 1 == self.deal.rounds() {
            Stand::Done
        } else if self.queue.is_empty() {
            Stand::Resting
        } else {
            Stand::Asking
        };
    }
}

impl Game for Spell {
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn new(deal: Deal) -> Self {
        let mut game = Self {
            round: 0,
            rung: deal.first_rung(),
            climbers: Vec::new(),
            queue: VecDeque::new(),
            stand: Stand::Asking,
            tries: Vec::new(),
            marks: vec![None; deal.words().len()],
            has_looked: false,
            score: 0,
            elapsed: 0,
            deal,
        };
        game.begin_round(0);
        game
    }

    fn play(&mut self, played: &Move) -> Result<Event, Refusal> {
        match (played, self.stand) {
            (Move::HandIn(written), _) if written.chars().count() > LONGEST_ATTEMPT => {
                return Err(Refusal::TooLong);
            }
            (Move::HandIn(written), _) => return self.hand_in(written).ok_or(Refusal::NotNow),
            (Move::Look, Stand::Asking) if self.rung == Rung::Test && !self.has_looked => {
                self.has_looked = true;
                return Ok(Event::Looked);
            }
            (Move::Look, _) | (Move::GoOn, Stand::Asking | Stand::Done) => {
                return Err(Refusal::NotNow);
            }
            (Move::GoOn, Stand::Correcting) => self.ask_or_rest(),
            (Move::GoOn, Stand::Resting) => {
                match self.rung.above().filter(|_| self.deal.only.is_none()) {
                    Some(rung) => self.begin_rung(rung),
                    None => self.begin_round(self.round + 1),
                }
            }
        }
        Ok(Event::WentOn)
    }

    fn advance(&mut self, passed: Millis) -> bool {
        self.elapsed = self.elapsed.saturating_add(passed);
        false
    }

    /// The words that were right, in the rounds that are over.
    fn score(&self) -> u32 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_flawless = || self.marks().all(|mark| mark.is_right);
        (self.stand == Stand::Done)
            .then(|| if is_flawless() { Outcome::Won } else { Outcome::Lost })
    }
}
