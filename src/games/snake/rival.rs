//! A computer player for versus. It sees the field, but not the turns that others have queued.

use std::cmp::Reverse;

use super::{Board, Body, Cell, Direction, Field};
use crate::choice::choices;
use crate::games::Random;

choices! {
    /// How well the rival plays.
    pub enum Strength {
        Easy = ("easy", "Easy"),
        #[default]
        Normal = ("normal", "Normal"),
        Hard = ("hard", "Hard"),
    }
}

/// In one step of this many, the easy rival forgets the apple and carries straight on.
const DAYDREAM_ODDS: u32 = 2;
/// In one daydream of this many, it even overlooks a snake, or a wall, in its way.
const SNAKE_BLUNDER_ODDS: u32 = 2;
const WALL_BLUNDER_ODDS: u32 = 4;
/// It makes no blunder in the first steps of a round, which would look like giving up.
const ALERT_STEPS: u32 = 40;
/// For every so many steps that an apple lies uneaten, the hard rival will give up one more cell
/// of territory to get nearer to it. That ends a stand-off.
const PATIENCE: u32 = 4;

/// The steps to a cell that cannot be reached.
const NEVER: usize = usize::MAX;

/// The way that a player's snake should go in the next step.
pub fn steer(field: &Field, player: usize, strength: Strength, random: &mut Random) -> Direction {
    let Some(view) = View::new(field, player) else { return Direction::Up };
    match strength {
        Strength::Easy => view.amble(random),
        Strength::Normal => view.chase(),
        Strength::Hard => view.fight(),
    }
}

/// The normal rival's move, which needs no luck.
pub(super) fn steer_with_care(field: &Field, player: usize) -> Direction {
    View::new(field, player).map_or(Direction::Up, |view| view.chase())
}

/// A step that no wall or body stops.
struct Opening {
    direction: Direction,
    cell: Cell,
    /// For each cell of the board, the steps to it by this way.
    steps: Vec<usize>,
}

/// The field as one snake sees it.
struct View<'a> {
    field: &'a Field,
    body: &'a Body,
    /// Its own openings, straight on first so that it does not wriggle for nothing.
    openings: Vec<Opening>,
    threats: Vec<Opening>,
}

impl<'a> View<'a> {
    fn new(field: &'a Field, player: usize) -> Option<Self> {
        let body = field.bodies().get(player)?;
        let free_from = free_from(field);
        let openings_of = |body| openings(field.board(), body, &free_from);
        let is_threat = |&(other, body): &(usize, &Body)| other != player && !body.has_crashed();
        let others = field.bodies().iter().enumerate().filter(is_threat);
        let threats = others.flat_map(|(_, other)| openings_of(other)).collect();
        Some(Self { field, body, openings: openings_of(body), threats })
    }

    /// Makes for the apple, blind to dead ends, and now and then reacts too late.
    fn amble(&self, random: &mut Random) -> Direction {
        let head = self.body.head();
        let is_dreaming = random.below(DAYDREAM_ODDS) == 0;
        let faces_wall = self.field.board().ahead(head.cell, head.heading).is_none();
        let odds = if faces_wall { WALL_BLUNDER_ODDS } else { SNAKE_BLUNDER_ODDS };
        if is_dreaming && self.field.steps() >= ALERT_STEPS && random.below(odds) == 0 {
            return head.heading;
        }
        self.best(|opening| {
            let is_effort = is_dreaming && opening.direction != head.heading;
            (self.is_contested(opening), is_effort, self.steps_to_apple(opening))
        })
    }

    /// Takes the shortest way to the apple that leaves it room.
    fn chase(&self) -> Direction {
        self.best(|opening| {
            (self.lack_of_room(opening), self.is_contested(opening), self.steps_to_apple(opening))
        })
    }

    /// Takes the most territory that it can keep against the best reply.
    fn fight(&self) -> Direction {
        let nearest = self.openings.iter().map(|opening| self.steps_to_apple(opening)).min();
        let age = self.field.apple().map_or(0, |apple| self.field.steps() - apple.born);
        let appetite = i64::from(1 + age / PATIENCE);
        self.best(|opening| {
            let lead = self.threats.iter().map(|threat| territory_lead(opening, threat)).min();
            let meal = if Some(self.steps_to_apple(opening)) == nearest { appetite } else { 0 };
            let worth = lead.unwrap_or(0) + meal;
            (self.lack_of_room(opening), self.is_contested(opening), Reverse(worth))
        })
    }

    /// The opening with the least against it. With none, the snake crashes straight on.
    fn best<Drawback: Ord>(&self, drawback: impl Fn(&Opening) -> Drawback) -> Direction {
        let best = self.openings.iter().min_by_key(|opening| drawback(opening));
        best.map_or(self.body.head().heading, |opening| opening.direction)
    }

    fn is_contested(&self, opening: &Opening) -> bool {
        self.threats.iter().any(|threat| threat.cell == opening.cell)
    }

    fn lack_of_room(&self, opening: &Opening) -> usize {
        let room = opening.steps.iter().filter(|&&steps| steps != NEVER).count();
        self.body.segments().len().saturating_sub(room)
    }

    fn steps_to_apple(&self, opening: &Opening) -> usize {
        let board = self.field.board();
        self.field.apple().map_or(NEVER, |apple| opening.steps[board.index(apple.cell)])
    }
}

/// How many more cells one snake reaches first than the other does.
fn territory_lead(own: &Opening, other: &Opening) -> i64 {
    own.steps.iter().zip(&other.steps).map(|(own, other)| other.cmp(own) as i64).sum()
}

/// For each cell, the first step that may enter it.
fn free_from(field: &Field) -> Vec<usize> {
    let board = field.board();
    let mut free_from = vec![0; board.area()];
    for body in field.bodies() {
        let is_apple = |cell| field.apples().iter().any(|apple| apple.cell == cell);
        let mut around =
            Direction::ALL.iter().filter_map(|&way| board.ahead(body.head().cell, way));
        // A meal would hold the tail back for a step.
        let length = body.segments().len() + usize::from(around.any(is_apple));
        for (from_head, segment) in body.segments().iter().enumerate() {
            free_from[board.index(segment.cell)] =
                if body.has_crashed() { NEVER } else { length - from_head };
        }
    }
    free_from
}

fn openings(board: &Board, body: &Body, free_from: &[usize]) -> Vec<Opening> {
    let head = body.head();
    let is_turn = |&way: &Direction| way != head.heading && way != head.heading.opposite();
    let ways = [head.heading].into_iter().chain(Direction::ALL.into_iter().filter(is_turn));
    let opening = |direction| {
        let cell = board.ahead(head.cell, direction)?;
        let is_open = free_from[board.index(cell)] <= 1;
        is_open.then(|| Opening { direction, cell, steps: flood(board, cell, free_from) })
    };
    ways.filter_map(opening).collect()
}

/// The steps to each cell by way of `first`, over cells that the tails will have left by then.
fn flood(board: &Board, first: Cell, free_from: &[usize]) -> Vec<usize> {
    let mut steps = vec![NEVER; board.area()];
    steps[board.index(first)] = 1;
    let mut queue = vec![first];
    let mut visited = 0;
    while let Some(&cell) = queue.get(visited) {
        visited += 1;
        let step = steps[board.index(cell)] + 1;
        for next in Direction::ALL.into_iter().filter_map(|way| board.ahead(cell, way)) {
            let index = board.index(next);
            if steps[index] == NEVER && free_from[index] <= step {
                steps[index] = step;
                queue.push(next);
            }
        }
    }
    steps
}
