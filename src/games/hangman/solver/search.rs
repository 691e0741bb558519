//! Branch and bound over guesses. The stack is explicit, so the search can stop at any step.

use super::family::bring_forward;
use super::memo::{Key, Memo};
use super::node::{Node, Position};
use super::{Candidate, Candidates, Task};
use crate::games::hangman::Places;
use crate::games::hangman::codes::{Code, LetterSet};

/// Effort is counted in letters looked at. A step costs about this much besides.
const EFFORT_OF_A_STEP: usize = 80;
const EFFORT_IN_A_SLICE: usize = 250_000;

/// How far a search looks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scope {
    /// How many letters, likeliest first, are weighed in each position after the first.
    pub width: usize,
    /// Only a plan that loses fewer words than this is wanted.
    pub bound: usize,
    pub memo_slots: usize,
}

/// The best play that a search found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// The first guess: nothing if none beats the bound, or if the choice makes no difference.
    pub letter: Option<Code>,
    pub lost: usize,
}

/// Finds the way to play that loses the fewest of the candidates.
#[derive(Clone, Debug)]
pub(super) struct Search<'a> {
    /// Rearranged as the search goes, so that each position's words are side by side.
    words: Vec<Candidate<'a>>,
    width: usize,
    stack: Vec<Node>,
    memo: Memo,
    plan: Plan,
    effort: usize,
}

impl<'a> Search<'a> {
    pub fn new(candidates: &Candidates<'a>, lives: u8, scope: Scope) -> Self {
        let Scope { width, bound, memo_slots } = scope;
        let mut search = Self {
            words: candidates.words().to_vec(),
            width,
            stack: Vec::new(),
            memo: Memo::new(memo_slots),
            plan: Plan { letter: None, lost: bound },
            effort: 0,
        };
        let words = 0..candidates.count();
        search.enter(Position { words, open: candidates.untried(), lives, bound });
        search
    }

    fn step(&mut self) {
        self.effort += EFFORT_OF_A_STEP;
        let Some(node) = self.stack.last_mut() else { return };
        node.advance();
        let Some(trial) = &mut node.trial else {
            let (letter, lost) = (node.best, node.position.bound);
            self.memo.keep(node.key, node.losses());
            self.stack.pop();
            return self.report(Plan { letter, lost });
        };
        // The miss comes first: it loses the most, so it rules a letter out soonest.
        let is_miss = std::mem::take(&mut trial.owes_miss);
        let rest = &mut self.words[trial.rest.clone()];
        let places = if is_miss { Places::NONE } else { rest[0].places(trial.letter) };
        self.effort += letters_in(rest);
        let start = trial.rest.start;
        trial.rest.start += bring_forward(rest, trial.letter, places);
        let family = Position {
            words: start..trial.rest.start,
            open: node.position.open.without(trial.letter),
            lives: node.position.lives - u8::from(is_miss),
            bound: node.position.bound - trial.lost,
        };
        self.enter(family);
    }

    /// Reports a position's losses if they are plain or remembered, and stacks it if not.
    fn enter(&mut self, mut position: Position) {
        let words = &self.words[position.words.clone()];
        if position.lives == 0 {
            return self.report(Plan { letter: None, lost: words.len() });
        }
        // Each miss rules out at least one word.
        if words.len() <= position.lives.into() {
            return self.report(Plan { letter: None, lost: 0 });
        }
        let (mut held, mut lowest_id) = (LetterSet::default(), usize::MAX);
        for word in words {
            held = held.union(word.letters);
            lowest_id = lowest_id.min(word.id);
        }
        position.open = position.open.intersection(held);
        let key = Key::new(lowest_id, position.open, position.lives);
        if let Some(lost) = self.memo.recall(key, position.bound) {
            return self.report(Plan { letter: None, lost });
        }
        self.effort += letters_in(words) + EFFORT_OF_A_STEP;
        // Only the first guess is acted on; the later ones will get searches of their own.
        let width = if self.stack.is_empty() { 2 * self.width } else { self.width };
        self.stack.push(Node::new(position, key, words, width));
    }

    fn report(&mut self, plan: Plan) {
        match self.stack.last_mut().and_then(|node| node.trial.as_mut()) {
            Some(trial) => trial.lost += plan.lost,
            None => self.plan = plan,
        }
    }
}

fn letters_in(words: &[Candidate]) -> usize {
    words.first().map_or(0, |word| usize::from(word.length) * words.len())
}

impl Task for Search<'_> {
    type Output = Plan;

    fn work(&mut self) -> Option<Plan> {
        while self.effort < EFFORT_IN_A_SLICE && !self.stack.is_empty() {
            self.step();
        }
        self.effort = 0;
        self.stack.is_empty().then_some(self.plan)
    }
}
