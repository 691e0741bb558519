//! A snake that steers itself and fills the board. `docs/autopilot.md` says how.

mod forecast;
mod lanes;
mod opening;
mod plan;
mod prices;
mod search;
mod timetable;

use super::{Board, Cell, Direction, Field, rival};
use lanes::Lanes;

/// Steers the first player's snake.
///
/// It fills any bare board with even sides, from the start that [`watch`](super::watch) deals or
/// from any position that an autopilot has reached. Elsewhere it merely plays with care.
///
/// ```
/// use recess::games::snake::{self, Autopilot, Field, Size, Speed};
///
/// let deal = snake::watch(Size::Small, Speed::Medium, 1);
/// let (mut field, mut autopilot) = (Field::new(&deal, 1), Autopilot::new(&deal.board));
/// while !field.is_full() {
///     // Going straight on is refused, as it is no turn.
///     let _ = field.turn(0, autopilot.steer(&field));
///     field.step();
///     assert!(!field.has_crash());
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    lanes: Option<Lanes>,
    /// The body, tail first, as it lay when the plan was made, and then the way to the apple.
    track: Vec<Cell>,
    /// The stretch of the track that the body was last seen on.
    body: std::ops::Range<usize>,
}

impl Autopilot {
    /// An autopilot for this board.
    pub fn new(board: &Board) -> Self {
        Self { lanes: Lanes::new(board), track: Vec::new(), body: 0..0 }
    }

    /// The way to go in the next step. Asking again before that step gives the same answer.
    pub fn steer(&mut self, field: &Field) -> Direction {
        let planned = if let ([body], Some(apple)) = (field.bodies(), field.apple()) {
            let mut cells: Vec<Cell> = body.segments().iter().map(|segment| segment.cell).collect();
            cells.reverse();
            self.steer_body(&cells, apple.cell)
        } else {
            self.forget();
            None
        };
        planned.unwrap_or_else(|| rival::steer_with_care(field, 0))
    }

    /// [`Self::steer`] for other referees than [`Field`], with the body given from tail to head.
    ///
    /// There is no answer in a position from which it sees no way to fill the board.
    pub fn steer_body(&mut self, body: &[Cell], apple: Cell) -> Option<Direction> {
        if !self.follow(body, apple) {
            self.forget();
            self.track = [body, &self.plan(body, apple)?].concat();
            self.body = 0..body.len();
        }
        let (head, next) = (body.last()?, self.path().next()?);
        Direction::ALL.into_iter().find(|&way| head.beside(way) == next)
    }

    /// The cells that it means to enter, from the one just steered for to the apple.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        self.track.iter().skip(self.body.end).copied()
    }

    /// Finds the body on the track, where it was or a step further, if the plan still holds.
    fn follow(&mut self, body: &[Cell], apple: Cell) -> bool {
        let stretches = [self.body.start + 1..self.body.end + 1, self.body.clone()];
        let found = stretches
            .into_iter()
            .find(|stretch| stretch.end < self.track.len() && self.track[stretch.clone()] == *body);
        let Some(stretch) = found else { return false };
        self.body = stretch;
        self.track.last() == Some(&apple)
    }

    fn plan(&self, body: &[Cell], apple: Cell) -> Option<Vec<Cell>> {
        let lanes = self.lanes.as_ref()?;
        let body: Vec<_> = body.iter().map(|&cell| lanes.place(cell)).collect::<Option<_>>()?;
        let apple = lanes.place(apple).filter(|apple| !body.is_empty() && !body.contains(apple))?;
        Some(
            opening::route(lanes, &body, apple)?.into_iter().map(|cell| lanes.cell(cell)).collect(),
        )
    }

    fn forget(&mut self) {
        self.track.clear();
    }
}
