//! The one-way streets that the autopilot keeps to, and the rule that keeps it alive.
//!
//! Rows and columns run alternately one way and the other, so a cell has two exits. Picture a
//! *post* in the middle of each 2×2 block, another wherever four blocks meet, and the whole rim as
//! one more. Every cell touches two posts, and every move keeps one and takes up another.

use crate::games::snake::{Board, Cell, Direction};

/// A cell, a post or the outside. They are numbered together, cells first, to share tables.
pub type Place = usize;

/// A move along a lane.
#[derive(Clone, Copy, Debug)]
pub struct Exit {
    /// The cell that it leads to.
    pub to: Place,
    /// The post that it takes up.
    pub post: Place,
    /// Where the other exit of the same cell leads.
    pub other: Place,
}

impl Exit {
    /// Whether a body that could be extended to a round trip of the board still can after this move.
    ///
    /// Meeting a post again would wall some cells in, unless the head is just running back along
    /// its own body or along the rim, which is when the other exit is shut.
    pub fn is_safe(self, is_taken: impl Fn(Place) -> bool) -> bool {
        !is_taken(self.to) && (is_taken(self.other) || !is_taken(self.post))
    }
}

/// The streets of one board.
#[derive(Clone, Debug)]
pub struct Lanes {
    board: Board,
    cells: Vec<Cell>,
    posts: Vec<[Place; 2]>,
    exits: Vec<Vec<Exit>>,
    entries: Vec<Vec<Place>>,
    centrality: Vec<i64>,
}

impl Lanes {
    /// The streets of a board, if it is bare and its sides are even.
    pub fn new(board: &Board) -> Option<Self> {
        let is_even = board.rows().is_multiple_of(2) && board.columns().is_multiple_of(2);
        if !is_even || !board.cells().all(|cell| board.is_floor(cell)) {
            return None;
        }
        let mut lanes = Self {
            board: Board::new(board.rows(), board.columns()),
            cells: board.cells().collect(),
            posts: Vec::new(),
            exits: Vec::new(),
            entries: vec![Vec::new(); board.area()],
            centrality: board.cells().map(|cell| centrality(board, cell)).collect(),
        };
        lanes.posts = board.cells().map(|cell| lanes.posts_beside(cell)).collect();
        for (from, cell) in board.cells().enumerate() {
            let exits = lanes.exits_of(cell);
            for exit in &exits {
                lanes.entries[exit.to].push(from);
            }
            lanes.exits.push(exits);
        }
        Some(lanes)
    }

    /// How many cells there are.
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// What lies beyond the edges.
    pub fn outside(&self) -> Place {
        self.area()
    }

    /// The post that every cell along the edges touches.
    pub fn rim(&self) -> Place {
        self.area() + 1
    }

    /// How many places there are: cells, the outside, the rim, and two posts for each block.
    pub fn places(&self) -> usize {
        self.area() + 2 + self.area() / 2
    }

    /// The number of a cell, if it is on the board.
    pub fn place(&self, cell: Cell) -> Option<Place> {
        self.board.is_floor(cell).then(|| self.board.index(cell))
    }

    /// The cell with this number.
    pub fn cell(&self, cell: Place) -> Cell {
        self.cells[cell]
    }

    /// What a segment on this cell takes up: the cell and its two posts.
    pub fn footprint(&self, cell: Place) -> [Place; 3] {
        let [middle, corner] = self.posts[cell];
        [cell, middle, corner]
    }

    /// Whether a move crosses into another block.
    pub fn changes_block(&self, exit: Exit) -> bool {
        exit.post == self.posts[exit.to][0]
    }

    /// The moves out of a cell.
    pub fn exits(&self, cell: Place) -> &[Exit] {
        &self.exits[cell]
    }

    /// The cells with a move into this one.
    pub fn entries(&self, cell: Place) -> &[Place] {
        &self.entries[cell]
    }

    /// How near a cell is to the board's middle, in hundredths. The mean over a board is 0.
    pub fn centrality(&self, cell: Place) -> i64 {
        self.centrality[cell]
    }

    /// The post in the middle of the cell's block, and the one at the block's nearest corner.
    fn posts_beside(&self, Cell { row, column }: Cell) -> [Place; 2] {
        let (rows, columns) = (self.board.rows() / 2, self.board.columns() / 2);
        let post = |row: u8, column: u8| {
            self.rim() + 1 + 2 * (usize::from(row) * usize::from(columns) + usize::from(column))
        };
        let (down, across) = (row.div_ceil(2), column.div_ceil(2));
        let is_inner = (1..rows).contains(&down) && (1..columns).contains(&across);
        [post(row / 2, column / 2), if is_inner { post(down, across) + 1 } else { self.rim() }]
    }

    fn exits_of(&self, cell: Cell) -> Vec<Exit> {
        let along = if cell.row.is_multiple_of(2) { Direction::Left } else { Direction::Right };
        let across = if cell.column.is_multiple_of(2) { Direction::Down } else { Direction::Up };
        let [own_middle, _] = self.posts_beside(cell);
        let exit = |(way, other_way)| {
            let to = self.place(cell.beside(way))?;
            let [middle, corner] = self.posts[to];
            let other = self.place(cell.beside(other_way)).unwrap_or(self.outside());
            Some(Exit { to, post: if middle == own_middle { corner } else { middle }, other })
        };
        [(along, across), (across, along)].into_iter().filter_map(exit).collect()
    }
}

fn centrality(board: &Board, cell: Cell) -> i64 {
    let away = |place: u8, side: u8| {
        100 * (2 * i64::from(place) + 1 - i64::from(side)).pow(2) / i64::from(side).pow(2)
    };
    67 - away(cell.row, board.rows()) - away(cell.column, board.columns())
}
