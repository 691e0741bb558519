//! The ground that the snake moves over.

use std::fmt;

use crate::games::Direction;

/// A square of the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub column: u8,
}

impl Cell {
    /// The cell at a row and column.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The cell beside this one, whether or not a board reaches that far.
    #[must_use]
    pub fn beside(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.row, self.column)
    }
}

/// A grid with its walls and portals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: u8,
    columns: u8,
    walls: Vec<bool>,
    /// Pairs of cells. A snake that enters one comes out just beyond the other, heading the same way.
    pub portals: Vec<[Cell; 2]>,
    /// Whether a snake that leaves by one edge comes back by the opposite one.
    pub wraps: bool,
}

impl Board {
    /// An empty board with deadly edges.
    pub fn new(rows: u8, columns: u8) -> Self {
        let walls = vec![false; usize::from(rows) * usize::from(columns)];
        Self { rows, columns, walls, portals: Vec::new(), wraps: false }
    }

    /// The height in cells.
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// The width in cells.
    pub fn columns(&self) -> u8 {
        self.columns
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
    }

    /// Walls a cell up. One that is off the board is ignored.
    pub fn build_wall(&mut self, cell: Cell) {
        if self.contains(cell) {
            let index = self.index(cell);
            self.walls[index] = true;
        }
    }

    /// Whether a wall stands on this cell.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.contains(cell) && self.walls[self.index(cell)]
    }

    /// Whether a snake or an apple can lie on this cell.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.is_wall(cell) && self.far_portal(cell).is_none()
    }

    /// Where one step leads, through open edges and portals; nowhere if into a wall or an edge.
    pub fn ahead(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = self.beside(cell, direction);
        let next = self.far_portal(next).map_or(next, |portal| self.beside(portal, direction));
        self.is_floor(next).then_some(next)
    }

    /// The fewest steps between two floor cells, were no snake in the way.
    pub fn distance(&self, from: Cell, to: Cell) -> Option<u32> {
        let mut is_reached = vec![false; self.area()];
        let mut queue = vec![(from, 0)];
        let mut visited = 0;
        while let Some(&(cell, steps)) = queue.get(visited) {
            if cell == to {
                return Some(steps);
            }
            visited += 1;
            for next in Direction::ALL.into_iter().filter_map(|way| self.ahead(cell, way)) {
                if !std::mem::replace(&mut is_reached[self.index(next)], true) {
                    queue.push((next, steps + 1));
                }
            }
        }
        None
    }

    pub(super) fn area(&self) -> usize {
        self.walls.len()
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    fn beside(&self, cell: Cell, direction: Direction) -> Cell {
        let next = cell.beside(direction);
        if self.contains(next) || !self.wraps {
            return next;
        }
        match direction {
            Direction::Up => Cell { row: self.rows - 1, ..cell },
            Direction::Right => Cell { column: 0, ..cell },
            Direction::Down => Cell { row: 0, ..cell },
            Direction::Left => Cell { column: self.columns - 1, ..cell },
        }
    }

    fn far_portal(&self, cell: Cell) -> Option<Cell> {
        self.portals.iter().find_map(|&[one, other]| match cell {
            _ if cell == one => Some(other),
            _ if cell == other => Some(one),
            _ => None,
        })
    }
}
