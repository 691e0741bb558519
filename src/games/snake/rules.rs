//! When steps happen, and who has won.

use super::referee::{Plain, Referee};
use super::{Deal, Field, Goal, Refusal, Turn};
use crate::games::{Ease, Game, Millis, Outcome, Pace, Random};

/// The break between two rounds: the crash stays in view, then the new board does.
const CRASH_SHOWN: Millis = 1_200;
const COUNT_IN: Millis = 1_200;

/// A game of Snake.
#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    deal: Deal,
    field: Field,
    now: Millis,
    stepped_at: Millis,
    /// When the next step, or the next round, is due.
    due: Millis,
    /// Whether a step into a wall is being held back, in case a late turn comes.
    is_in_grace: bool,
    /// The steps that the shortest ways to each apple so far add up to.
    par: u32,
    round: u32,
    rounds_won: Vec<u8>,
    seeds: Random,
    beats: u32,
    /// Each turn that was made, with the number of beats before it.
    route: Vec<(u32, Turn)>,
}

impl Snake {
    /// How many steps, crashes and new rounds there have been. What happens depends on which
    /// beat a turn falls on, and not on the millisecond of its key.
    pub fn beats(&self) -> u32 {
        self.beats
    }

    pub(crate) fn route(&self) -> &[(u32, Turn)] {
        &self.route
    }

    pub(crate) fn due(&self) -> Millis {
        self.due
    }

    /// What was dealt.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The snakes and apples.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// When the last step was made.
    pub fn stepped_at(&self) -> Millis {
        self.stepped_at
    }

    /// Which round is being played, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The rounds that each player has won.
    pub fn rounds_won(&self) -> &[u8] {
        &self.rounds_won
    }

    /// The player whose snake alone came through a crash.
    pub fn survivor(&self) -> Option<usize> {
        self.field
            .bodies()
            .iter()
            .position(|body| !body.has_crashed())
            .filter(|_| self.field.has_crash())
    }

    /// What is left of the wait before a later round begins.
    pub fn count_in(&self) -> Millis {
        let is_waiting = self.round > 1 && self.field.steps() == 0 && !self.is_round_over();
        if is_waiting { self.due.saturating_sub(self.now + self.deal.step) } else { 0 }
    }

    /// The most steps that earn three stars and two. They follow from where the apples fell, so
    /// luck costs nothing.
    pub fn star_limits(&self) -> [u32; 2] {
        [self.par * 5 / 4 + 6, self.par * 7 / 4 + 12]
    }

    /// One star for reaching a target of apples, and up to two more for taking few detours.
    pub fn stars(&self) -> Option<u8> {
        let is_earned =
            matches!(self.deal.goal, Goal::Apples(_)) && self.outcome()? == Outcome::Won;
        let extra = self.star_limits().map(|limit| u8::from(self.field.steps() <= limit));
        is_earned.then_some(1 + extra[0] + extra[1])
    }

    pub(super) fn forget_turns(&mut self) -> usize {
        self.field.forget_turns()
    }

    pub(super) fn is_round_over(&self) -> bool {
        self.field.has_crash() || self.field.is_full()
    }

    pub(super) fn begin(deal: Deal, referee: &mut impl Referee) -> Self {
        let mut seeds = Random::new(deal.seed);
        let mut game = Self {
            field: referee.lay_out(&deal, seeds.seed()),
            now: 0,
            stepped_at: 0,
            due: deal.step,
            is_in_grace: false,
            par: 0,
            round: 1,
            rounds_won: vec![0; deal.starts.len()],
            seeds,
            beats: 0,
            route: Vec::new(),
            deal,
        };
        game.add_to_par(referee);
        game
    }

    pub(super) fn turn(&mut self, turn: Turn, referee: &mut impl Referee) -> Result<(), Refusal> {
        if self.is_round_over() {
            return Err(Refusal::NoSuchSnake);
        }
        self.field.turn(turn.player, turn.direction)?;
        if self.is_in_grace && !referee.faces_wall(&self.field) {
            self.step(self.now, referee);
        }
        Ok(())
    }

    pub(super) fn pass(&mut self, passed: Millis, referee: &mut impl Referee) -> bool {
        let now = self.now.saturating_add(passed);
        let is_eventful = self.due <= now || self.count_in() > 0;
        self.now = now;
        while self.due <= now && self.due < Millis::MAX && self.outcome().is_none() {
            if self.is_round_over() {
                self.field = referee.lay_out(&self.deal, self.seeds.seed());
                self.round += 1;
                self.beats += 1;
                self.due = self.due.saturating_add(COUNT_IN + self.deal.step);
            } else if referee.faces_wall(&self.field) && !self.is_in_grace {
                self.is_in_grace = true;
                self.due = self.due.saturating_add(self.deal.step / 2);
            } else {
                self.step(self.due, referee);
            }
        }
        is_eventful
    }

    fn step(&mut self, at: Millis, referee: &mut impl Referee) {
        self.is_in_grace = false;
        for (player, body) in self.field.bodies().iter().enumerate() {
            if body.next_heading() != body.head().heading && !body.has_crashed() {
                self.route.push((self.beats, Turn { player, direction: body.next_heading() }));
            }
        }
        self.beats += 1;
        let steps = self.field.steps();
        let rest = referee.step(&mut self.field);
        if self.field.steps() > steps {
            self.stepped_at = at;
        }
        if let Some(player) = self.survivor() {
            self.rounds_won[player] += 1;
        }
        if self.outcome().is_none() {
            self.add_to_par(referee);
        }
        let wait = if self.is_round_over() { CRASH_SHOWN } else { (1 + rest) * self.deal.step };
        self.due = at.saturating_add(wait);
    }

    fn add_to_par(&mut self, referee: &impl Referee) {
        if let Goal::Apples(_) = self.deal.goal {
            self.par += referee.new_par(&self.field).unwrap_or(0);
        }
    }
}

/// Snake, or any variant of it.
pub trait SnakeRules: Game<Move = Turn, Event = (), Refusal = Refusal> {
    fn snake(&self) -> &Snake;

    fn field(&self) -> &Field {
        &self.snake().field
    }
}

impl SnakeRules for Snake {
    fn snake(&self) -> &Snake {
        self
    }
}

impl Game for Snake {
    type Deal = Deal;
    type Move = Turn;
    type Event = ();
    type Refusal = Refusal;

    fn new(deal: Deal) -> Self {
        Self::begin(deal, &mut Plain)
    }

    fn ease(&mut self, ease: Ease) -> bool {
        ease == Ease::ByMove
    }

    fn play(&mut self, turn: &Turn) -> Result<(), Refusal> {
        self.turn(*turn, &mut Plain)
    }

    fn advance(&mut self, passed: Millis) -> bool {
        self.pass(passed, &mut Plain)
    }

    fn pace(&self) -> Option<Pace> {
        // No tick brings more than a step, so a stalled page never runs steps unseen.
        Some(Pace { tick: 10, longest_tick: self.deal.step, count_in: COUNT_IN })
    }

    fn score(&self) -> u32 {
        match self.deal.goal {
            Goal::Rounds(_) => self.rounds_won.first().copied().unwrap_or(0).into(),
            Goal::FillBoard | Goal::Apples(_) => self.field.points,
        }
    }

    /// With several players, the outcome is the first player's.
    fn outcome(&self) -> Option<Outcome> {
        match self.deal.goal {
            Goal::Rounds(target) => {
                let winner = self.rounds_won.iter().position(|&won| won >= target)?;
                Some(if winner == 0 { Outcome::Won } else { Outcome::Lost })
            }
            _ if self.field.has_crash() => Some(Outcome::Lost),
            Goal::Apples(target) if self.field.meals() >= target.into() => Some(Outcome::Won),
            _ => self.field.is_full().then_some(Outcome::Won),
        }
    }
}
