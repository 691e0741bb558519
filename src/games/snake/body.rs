//! One snake: its segments and the turns that it has been told to make.

use super::{Cell, Direction, Refusal, Start};
use crate::linked_list::LinkedList;

const MOST_WAITING_TURNS: usize = 3;

/// One circle of a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Where it lies.
    pub cell: Cell,
    /// The way the head was going when it entered that cell.
    pub heading: Direction,
}

/// A snake.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// Never empty between steps.
    pub(super) segments: LinkedList<Segment>,
    turns: Vec<Direction>,
    pub(super) vacated: Option<Segment>,
    pub(super) has_crashed: bool,
}

impl Body {
    pub(super) fn new(start: Start) -> Self {
        let behind = |cell: &Cell| Some(cell.beside(start.heading.opposite()));
        let length = start.length.max(1).into();
        let cells: Vec<Cell> =
            std::iter::successors(Some(start.head), behind).take(length).collect();
        let mut segments = LinkedList::default();
        for &cell in cells.iter().rev() {
            segments.push_head(Segment { cell, heading: start.heading });
        }
        Self { segments, turns: Vec::new(), vacated: None, has_crashed: false }
    }

    /// The segments, from head to tail.
    pub fn segments(&self) -> &LinkedList<Segment> {
        &self.segments
    }

    /// The first segment.
    #[expect(clippy::missing_panics_doc, reason = "a body is never empty")]
    pub fn head(&self) -> Segment {
        *self.segments.head().expect("a body has a head")
    }

    /// The segment that the last step took off the tail, unless the snake grew.
    pub fn vacated(&self) -> Option<Segment> {
        self.vacated
    }

    /// The way that the next step will go.
    pub fn next_heading(&self) -> Direction {
        self.turns.first().copied().unwrap_or(self.head().heading)
    }

    /// The way that it will be going once every waiting turn is made.
    fn last_heading(&self) -> Direction {
        self.turns.last().copied().unwrap_or(self.head().heading)
    }

    /// Whether it has hit something.
    pub fn has_crashed(&self) -> bool {
        self.has_crashed
    }

    /// Queues a turn. Each step makes one, so two quick keys are never merged into a reversal.
    pub(super) fn turn(&mut self, direction: Direction) -> Result<(), Refusal> {
        if direction == self.last_heading() || direction == self.last_heading().opposite() {
            return Err(Refusal::NotATurn);
        }
        if self.turns.len() == MOST_WAITING_TURNS {
            return Err(Refusal::TooManyTurns);
        }
        self.turns.push(direction);
        Ok(())
    }

    /// Forgets the turns that wait, and says how many there were.
    pub(super) fn forget_turns(&mut self) -> usize {
        std::mem::take(&mut self.turns).len()
    }

    /// Pushes a new head and, unless the snake grows, pops the tail.
    pub(super) fn slither(&mut self, cell: Cell, grows: bool) {
        let heading =
            if self.turns.is_empty() { self.head().heading } else { self.turns.remove(0) };
        self.segments.push_head(Segment { cell, heading });
        self.vacated = if grows { None } else { self.segments.pop_tail() };
    }
}
