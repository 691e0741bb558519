//! Where a snake can get to, through open edges and portals.

use super::{Board, Cell, Direction};

/// Something for each cell of a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid<T> {
    columns: usize,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(board: &Board, value: T) -> Self {
        Self { columns: board.columns().into(), values: vec![value; board.area()] }
    }

    pub fn at(&self, cell: Cell) -> T {
        self.values[usize::from(cell.row) * self.columns + usize::from(cell.column)]
    }

    pub fn set(&mut self, cell: Cell, value: T) {
        self.values[usize::from(cell.row) * self.columns + usize::from(cell.column)] = value;
    }

    pub fn count(&self, is_counted: impl Fn(T) -> bool) -> usize {
        self.values.iter().filter(|&&value| is_counted(value)).count()
    }
}

/// The cells that are one step away.
pub fn around(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    let ahead = move |way| board.ahead(cell, way).filter(|&next| next != cell);
    Direction::ALL.into_iter().filter_map(ahead)
}

/// The fewest steps from any of some cells. `may_enter` is given a cell and the step that would enter it.
pub fn steps_from(
    board: &Board,
    sources: &[Cell],
    may_enter: &dyn Fn(Cell, u32) -> bool,
) -> Grid<Option<u32>> {
    let mut steps = Grid::filled(board, None);
    for &cell in sources {
        steps.set(cell, Some(0));
    }
    let mut queue: std::collections::VecDeque<_> = sources.iter().map(|&cell| (cell, 1)).collect();
    while let Some((cell, step)) = queue.pop_front() {
        for next in around(board, cell) {
            if steps.at(next).is_none() && may_enter(next, step) {
                steps.set(next, Some(step));
                queue.push_back((next, step + 1));
            }
        }
    }
    steps
}

/// The cells that a snake, which cannot back out, can reach from one and leave again.
pub fn thoroughfares(board: &Board, from: Cell, is_open: &dyn Fn(Cell) -> bool) -> Grid<bool> {
    let steps = steps_from(board, &[from], &|cell, _| is_open(cell));
    let values = steps.values.iter().map(Option::is_some).collect();
    let mut is_kept = Grid { columns: steps.columns, values };
    // Taking away a dead end can make its neighbour one.
    let mut suspects: Vec<Cell> = board.cells().collect();
    while let Some(cell) = suspects.pop() {
        if is_kept.at(cell) && around(board, cell).filter(|&it| is_kept.at(it)).count() < 2 {
            is_kept.set(cell, false);
            suspects.extend(around(board, cell));
        }
    }
    is_kept
}

/// How far apart two cells look.
pub fn gap(one: Cell, other: Cell) -> u32 {
    u32::from(one.row.abs_diff(other.row)) + u32::from(one.column.abs_diff(other.column))
}

/// Where nothing may appear, as the player would have no time to see it: within two steps of the
/// head, and a third straight on.
pub fn just_ahead(board: &Board, head: super::Segment) -> Vec<Cell> {
    let near = around(board, head.cell).flat_map(|cell| around(board, cell).chain([cell]));
    let straight = std::iter::successors(Some(head.cell), |&cell| board.ahead(cell, head.heading));
    near.chain(straight.take(4)).collect()
}
