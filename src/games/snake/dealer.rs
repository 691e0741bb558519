//! Makes the deal for each mode.

use std::ops::RangeInclusive;

use super::{Board, Cell, Deal, Diet, Direction, Goal, Level, Start};
use crate::choice::{Choice, choices};
use crate::games::{Millis, Random};
use crate::words::Difficulty;

choices! {
    /// The ways to play Snake.
    pub enum Mode {
        #[default]
        Classic = ("classic", "Classic"),
        Arcade = ("arcade", "Arcade"),
        Wrap = ("wrap", "Wrap"),
        Levels = ("levels", "Levels"),
        Versus = ("versus", "Versus"),
        Watch = ("watch", "Watch"),
        Daily = ("daily", "Daily"),
    }
}

choices! {
    /// The arcade boards, as columns by rows. The sides are even, so that each can be filled.
    pub enum Size {
        Small = ("small", "Small 12×10"),
        #[default]
        Medium = ("medium", "Medium 18×16"),
        Large = ("large", "Large 24×20"),
    }
}

choices! {
    /// How fast the snake goes outside classic.
    pub enum Speed {
        Slowest = ("slowest", "Slowest"),
        Slow = ("slow", "Slow"),
        #[default]
        Medium = ("medium", "Medium"),
        Fast = ("fast", "Fast"),
        Fastest = ("fastest", "Fastest"),
    }
}

impl Size {
    fn board(self) -> Board {
        match self {
            Self::Small => Board::new(10, 12),
            Self::Medium => Board::new(16, 18),
            Self::Large => Board::new(20, 24),
        }
    }
}

impl Speed {
    fn step(self) -> Millis {
        [440, 220, 140, 100, 70][self.index()]
    }
}

impl From<Difficulty> for Speed {
    fn from(difficulty: Difficulty) -> Self {
        [Self::Slow, Self::Medium, Self::Fast][difficulty.index()]
    }
}

/// Rows and columns of a wall in the top left quarter; the other quarters mirror it.
type Wall = (RangeInclusive<u8>, RangeInclusive<u8>);

const NORMAL_WALLS: [Wall; 2] = [(8..=8, 9..=18), (8..=13, 9..=9)];
const HARD_WALLS: [Wall; 4] =
    [(6..=6, 7..=20), (6..=12, 7..=7), (13..=13, 15..=22), (17..=19, 4..=4)];

/// A daily's maze has one of each of these. Past dailies depend on them, so they never change.
const DAILY_CORNERS: [&[Wall]; 7] = [
    &[(2..=2, 2..=4), (2..=4, 2..=2)],
    &[(2..=3, 2..=3)],
    &[(3..=3, 2..=4), (2..=4, 3..=3)],
    &[(2..=5, 3..=3)],
    &[(4..=4, 0..=3)],
    &[(2..=2, 2..=2), (5..=5, 4..=4)],
    &[(4..=4, 2..=4), (2..=4, 4..=4)],
];
const DAILY_MIDDLES: [&[Wall]; 6] = [
    &[(0..=3, 8..=8)],
    &[(4..=5, 8..=8)],
    &[(2..=2, 7..=8)],
    &[(5..=5, 7..=8), (3..=5, 8..=8)],
    &[(2..=4, 7..=7)],
    &[(2..=2, 8..=8), (5..=5, 7..=7)],
];
const DAILY_APPLES: u16 = 20;

fn build_mirrored(board: &mut Board, walls: &[Wall]) {
    for cell in board.cells() {
        let row = cell.row.min(board.rows() - 1 - cell.row);
        let column = cell.column.min(board.columns() - 1 - cell.column);
        if walls.iter().any(|(rows, columns)| rows.contains(&row) && columns.contains(&column)) {
            board.build_wall(cell);
        }
    }
}

/// The maze of the day with this number.
pub fn daily(day: u32) -> Deal {
    let mut random = Random::new(day);
    let mut deal = arcade(Size::Medium, Speed::Medium, random.seed());
    for motifs in [&DAILY_CORNERS[..], &DAILY_MIDDLES] {
        build_mirrored(&mut deal.board, motifs[day as usize % motifs.len()]);
    }
    deal.board.wraps = random.below(4) == 0;
    Deal { step: 160, goal: Goal::Apples(DAILY_APPLES), ..deal }
}

/// The big board, where the snake grows as it goes and apples do not wait.
pub fn classic(difficulty: Difficulty, seed: u32) -> Deal {
    let (step, grow_every, walls): (_, _, &[Wall]) = match difficulty {
        Difficulty::Easy => (140, 20, &[]),
        Difficulty::Normal => (100, 10, &NORMAL_WALLS),
        Difficulty::Hard => (60, 5, &HARD_WALLS),
    };
    let mut board = Board::new(40, 50);
    build_mirrored(&mut board, walls);
    let start = Start { head: Cell::new(20, 25), heading: Direction::Right, length: 5 };
    let diet = Diet::Classic { grow_every };
    Deal { board, starts: vec![start], step, diet, goal: Goal::FillBoard, seed }
}

/// Eat to grow, and fill the board.
pub fn arcade(size: Size, speed: Speed, seed: u32) -> Deal {
    let board = size.board();
    let start =
        Start { head: Cell::new(board.rows() / 2, 4), heading: Direction::Right, length: 3 };
    let diet = Diet::Arcade { has_golden: true };
    Deal { board, starts: vec![start], step: speed.step(), diet, goal: Goal::FillBoard, seed }
}

/// Arcade with open edges.
pub fn wrap(size: Size, speed: Speed, seed: u32) -> Deal {
    let mut deal = arcade(size, speed, seed);
    deal.board.wraps = true;
    deal
}

/// Arcade for the autopilot: no golden apples, and a start on an odd row, whose lane runs right.
pub fn watch(size: Size, speed: Speed, seed: u32) -> Deal {
    let mut deal = arcade(size, speed, seed);
    deal.diet = Diet::Arcade { has_golden: false };
    for start in &mut deal.starts {
        start.head.row |= 1;
    }
    deal
}

/// A maze with a target of apples.
pub fn level(level: Level, speed: Speed, seed: u32) -> Deal {
    Deal {
        board: level.board,
        starts: vec![level.start],
        step: speed.step(),
        diet: Diet::Arcade { has_golden: false },
        goal: Goal::Apples(level.apples),
        seed,
    }
}

/// Two snakes, first to five. Turning the board half round swaps their starts, so it is fair.
pub fn versus(size: Size, speed: Speed, seed: u32) -> Deal {
    let board = size.board();
    let (row, length) = (board.rows() / 4, 5);
    let far = Cell::new(board.rows() - 1 - row, board.columns() - 5);
    let starts = vec![
        Start { head: Cell::new(row, 4), heading: Direction::Right, length },
        Start { head: far, heading: Direction::Left, length },
    ];
    let diet = Diet::Arcade { has_golden: false };
    Deal { board, starts, step: speed.step(), diet, goal: Goal::Rounds(5), seed }
}
