//! Makes the deal for each mode.

use super::walls::{DAILY_CORNERS, DAILY_MIDDLES, HARD_WALLS, NORMAL_WALLS, Wall, build_mirrored};
use super::{Board, BoardSize, Cell, Deal, Diet, Direction, Goal, Level, Speed, Start};
use crate::games::Random;
use crate::words::Difficulty;

const DAILY_APPLES: u16 = 20;

/// The maze of the day with this number.
pub fn daily(day: u32) -> Deal {
    let mut random = Random::new(day);
    let mut deal = BoardSize::Medium.arcade(Speed::Medium, random.seed());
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

impl BoardSize {
    /// Eat to grow, and fill the board. The snake sets off along the board's longer side.
    pub fn arcade(self, speed: Speed, seed: u32) -> Deal {
        let board = self.board();
        let (column, heading) = if self == Self::Tall {
            (board.columns() / 2, Direction::Up)
        } else {
            (4, Direction::Right)
        };
        let start = Start { head: Cell::new(board.rows() / 2, column), heading, length: 3 };
        let diet = Diet::Arcade { has_golden: true };
        Deal { board, starts: vec![start], step: speed.step(), diet, goal: Goal::FillBoard, seed }
    }

    /// Arcade with open edges.
    pub fn wrap(self, speed: Speed, seed: u32) -> Deal {
        let mut deal = self.arcade(speed, seed);
        deal.board.wraps = true;
        deal
    }

    /// Arcade for the autopilot: no golden apples, and a start on an odd row, whose lane runs right.
    pub fn watch(self, speed: Speed, seed: u32) -> Deal {
        let deal = self.arcade(speed, seed);
        let head = Cell::new((deal.board.rows() / 2) | 1, 4);
        let starts = vec![Start { head, heading: Direction::Right, length: 3 }];
        Deal { starts, diet: Diet::Arcade { has_golden: false }, ..deal }
    }

    /// Two snakes, first to five. Turning the board half round swaps their starts, so it is fair.
    pub fn versus(self, speed: Speed, seed: u32) -> Deal {
        let board = self.board();
        let (row, length) = (board.rows() / 4, 5);
        let far = Cell::new(board.rows() - 1 - row, board.columns() - 5);
        let starts = vec![
            Start { head: Cell::new(row, 4), heading: Direction::Right, length },
            Start { head: far, heading: Direction::Left, length },
        ];
        let diet = Diet::Arcade { has_golden: false };
        Deal { board, starts, step: speed.step(), diet, goal: Goal::Rounds(5), seed }
    }
}
