//! What one step does: snakes move, crash, eat and grow, and apples come and go.

use super::{Board, Body, Cell, Deal, Diet, Direction, Refusal};
use crate::games::Random;

pub(super) const APPLE_POINTS: u32 = 10;
const RARE_APPLE_POINTS: u32 = 50;
/// The steps that a passing apple lasts beyond the straight way to it.
const CLASSIC_SLACK: u32 = 30;
const GOLDEN_SLACK: u32 = 10;
/// One meal in this many brings out a golden apple.
const GOLDEN_ODDS: u32 = 5;

/// Something to eat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Apple {
    /// Where it lies.
    pub cell: Cell,
    /// Whether it is the golden one.
    pub is_golden: bool,
    /// The step on which it appeared.
    pub born: u32,
    /// For how many steps it stays, unless that is until eaten.
    pub life: Option<u32>,
}

impl Apple {
    /// What eating it earns. One that must be hurried to is worth more.
    pub fn points(self) -> u32 {
        if self.life.is_some() { RARE_APPLE_POINTS } else { APPLE_POINTS }
    }
}

/// The snakes and apples on a board. It counts steps and knows nothing of time.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    board: Board,
    diet: Diet,
    pub(super) bodies: Vec<Body>,
    /// Whether a snake lies on each cell, which makes the crash test O(1).
    pub(super) is_occupied: Vec<bool>,
    pub(super) free_cells: usize,
    pub(super) apples: Vec<Apple>,
    pub(super) just_eaten: Vec<Apple>,
    /// The steps that a classic board stays bare once its apple has gone.
    bare_steps: u32,
    pub(super) steps: u32,
    pub(super) meals: u32,
    pub(super) points: u32,
    /// How many snakes may crash before the round is over.
    pub(super) spare_snakes: usize,
    random: Random,
}

impl Field {
    /// The deal's opening position, with apples drawn from `seed`.
    pub fn new(deal: &Deal, seed: u32) -> Self {
        let board = deal.board.clone();
        let bodies: Vec<Body> = deal.starts.iter().copied().map(Body::new).collect();
        let mut is_occupied = vec![false; board.area()];
        for segment in bodies.iter().flat_map(|body| body.segments().iter()) {
            is_occupied[board.index(segment.cell)] = true;
        }
        let is_free = |&cell: &Cell| board.is_floor(cell) && !is_occupied[board.index(cell)];
        let mut field = Self {
            free_cells: board.cells().filter(is_free).count(),
            board,
            diet: deal.diet,
            bodies,
            is_occupied,
            apples: Vec::new(),
            just_eaten: Vec::new(),
            bare_steps: 0,
            steps: 0,
            meals: 0,
            points: 0,
            spare_snakes: 0,
            random: Random::new(seed),
        };
        field.restock();
        field
    }

    /// The ground.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// One snake for each player.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// The apples on the board.
    pub fn apples(&self) -> &[Apple] {
        &self.apples
    }

    /// The ordinary apple, if there is one.
    pub fn apple(&self) -> Option<Apple> {
        self.apples.iter().copied().find(|apple| !apple.is_golden)
    }

    /// The apples that the last step ate.
    pub fn just_eaten(&self) -> &[Apple] {
        &self.just_eaten
    }

    /// The steps survived.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The apples eaten.
    pub fn meals(&self) -> u32 {
        self.meals
    }

    /// Whether a snake lies on this cell.
    pub fn is_occupied(&self, cell: Cell) -> bool {
        self.board.is_floor(cell) && self.is_occupied[self.board.index(cell)]
    }

    /// Whether no free cell is left.
    pub fn is_full(&self) -> bool {
        self.free_cells == 0
    }

    /// Whether a crash has ended the round. Among one or two snakes, any does.
    pub fn has_crash(&self) -> bool {
        self.bodies.iter().filter(|body| body.has_crashed).count() > self.spare_snakes
    }

    /// Whether the next step would take a snake into a wall or an edge.
    pub(super) fn faces_wall(&self) -> bool {
        self.bodies.iter().any(|body| self.target(body).is_none())
    }

    /// Tells a player's snake to turn.
    ///
    /// # Errors
    /// If that is no turn, or too many are waiting.
    pub fn turn(&mut self, player: usize, direction: Direction) -> Result<(), Refusal> {
        self.bodies.get_mut(player).ok_or(Refusal::NoSuchSnake)?.turn(direction)
    }

    /// Moves every snake at once, so that none is favoured. If any crashes, none moves.
    pub fn step(&mut self) {
        self.just_eaten.clear();
        let targets: Vec<Option<Cell>> = self.bodies.iter().map(|body| self.target(body)).collect();
        for (player, &target) in targets.iter().enumerate() {
            let is_contested = targets.iter().filter(|&&other| other == target).count() > 1;
            self.bodies[player].has_crashed =
                is_contested || target.is_none_or(|cell| self.is_blocked(cell));
        }
        if !self.has_crash() {
            self.move_to(&targets);
        }
    }

    /// Moves each snake that has a target.
    pub(super) fn move_to(&mut self, targets: &[Option<Cell>]) {
        for (player, &target) in targets.iter().enumerate() {
            let Some(cell) = target else { continue };
            let grows = self.would_grow(Some(cell));
            self.bodies[player].slither(cell, grows);
            match self.bodies[player].vacated() {
                Some(tail) => self.is_occupied[self.board.index(tail.cell)] = false,
                None => self.free_cells -= 1,
            }
        }
        // Only now, since one snake's head may have entered the cell that another's tail left.
        for &cell in targets.iter().flatten() {
            self.is_occupied[self.board.index(cell)] = true;
            self.eat(cell);
        }
        self.steps += 1;
        self.points += u32::from(matches!(self.diet, Diet::Classic { .. }));
        self.restock();
    }

    /// Forgets the first snake's waiting turns, and says how many there were.
    pub(super) fn forget_turns(&mut self) -> usize {
        self.bodies[0].forget_turns()
    }

    pub(super) fn target(&self, body: &Body) -> Option<Cell> {
        self.board.ahead(body.head().cell, body.next_heading())
    }

    pub(super) fn would_grow(&self, target: Option<Cell>) -> bool {
        match self.diet {
            Diet::Classic { grow_every } => (self.steps + 1).is_multiple_of(grow_every.into()),
            Diet::Arcade { .. } => self.apples.iter().any(|apple| Some(apple.cell) == target),
        }
    }

    /// Whether a snake will still be lying on this cell after the step.
    fn is_blocked(&self, cell: Cell) -> bool {
        let is_leaving = |body: &Body| {
            body.segments().tail().is_some_and(|tail| tail.cell == cell)
                && !self.would_grow(self.target(body))
        };
        self.is_occupied(cell) && !self.bodies.iter().any(is_leaving)
    }

    fn eat(&mut self, cell: Cell) {
        if let Some(index) = self.apples.iter().position(|apple| apple.cell == cell) {
            let apple = self.apples.remove(index);
            self.meals += 1;
            self.points += apple.points();
            self.just_eaten.push(apple);
        }
    }

    fn restock(&mut self) {
        let steps = self.steps;
        self.apples.retain(|apple| apple.life.is_none_or(|life| steps < apple.born + life));
        match self.diet {
            Diet::Classic { .. } if !self.apples.is_empty() => {}
            Diet::Classic { .. } if self.bare_steps > 0 => self.bare_steps -= 1,
            Diet::Classic { .. } => {
                self.drop_apple(false, Some(CLASSIC_SLACK));
                self.bare_steps = 3 + self.random.below(12);
            }
            Diet::Arcade { has_golden } if self.apple().is_none() => {
                if self.free_cells == 1 {
                    // A golden apple must not keep the ordinary one off the last cell.
                    self.apples.clear();
                }
                self.drop_apple(false, None);
                let may_gild = has_golden && self.meals > 0 && self.apples.len() == 1;
                if may_gild && self.random.below(GOLDEN_ODDS) == 0 {
                    self.drop_apple(true, Some(GOLDEN_SLACK));
                }
            }
            Diet::Arcade { .. } => {}
        }
    }

    /// Counts along the free cells rather than trying random ones, so a full board is no slower.
    fn drop_apple(&mut self, is_golden: bool, slack: Option<u32>) {
        let choice = self.random.index(self.free_cells - self.apples.len());
        let mut open = self.board.cells().filter(|&cell| {
            self.board.is_floor(cell)
                && !self.is_occupied[self.board.index(cell)]
                && self.apples.iter().all(|apple| apple.cell != cell)
        });
        let (Some(cell), Some(body)) = (open.nth(choice), self.bodies.first()) else { return };
        let head = body.head().cell;
        let way =
            u32::from(head.row.abs_diff(cell.row)) + u32::from(head.column.abs_diff(cell.column));
        let life = slack.map(|slack| way + slack);
        self.apples.push(Apple { cell, is_golden, born: self.steps, life });
    }
}
