//! Makes the deal for each mode.

use super::party::PartyDeal;
use super::seats::Seat;
use super::spelling::{self, WordSnakeDeal};
use super::twists::{Terms, Twist, TwistedDeal};
use super::walls::{DAILY_CORNERS, DAILY_MIDDLES, HARD_WALLS, NORMAL_WALLS, Wall, build_mirrored};
use super::{Board, BoardSize, Cell, Deal, Diet, Direction, Goal, Level, Speed, Start};
use crate::games::{Random, Stock};
use crate::words::{Answer, Difficulty, Letter, Word};

const DAILY_APPLES: u16 = 20;
/// A snake that cannot crash needs some other end.
const PEACEFUL_APPLES: u16 = 50;
const WORDS_IN_A_GAME: usize = 5;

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

/// A maze with a target of apples. Any twists that the level has are left out.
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

/// An arcade or wrap deal, with twists.
pub fn twisted(mut plain: Deal, terms: Terms) -> TwistedDeal {
    plain.diet = Diet::Arcade { has_golden: false };
    if terms.twists.has(Twist::Peaceful) {
        (plain.goal, plain.board.wraps) = (Goal::Apples(PEACEFUL_APPLES), true);
    }
    TwistedDeal { plain, terms }
}

/// A level with its twists.
pub fn twisted_level(maze: Level, speed: Speed, seed: u32) -> TwistedDeal {
    TwistedDeal { terms: maze.terms, plain: level(maze, speed, seed) }
}

/// Word Snake, on a board of few and large cells. It goes at two thirds of the pace, for reading.
pub fn word_snake(
    words: Vec<Word>,
    alphabet: Vec<Letter>,
    speed: Speed,
    seed: u32,
) -> Option<WordSnakeDeal> {
    let plain = Deal { step: speed.step() * 3 / 2, ..BoardSize::Small.wrap(speed, seed) };
    (!words.is_empty())
        .then_some(WordSnakeDeal { plain, terms: spelling::Terms { words, alphabet } })
}

/// Words for Word Snake, in which a long one is a hard one, as in Word Scramble.
pub fn drawn_words(stock: Stock, difficulty: Difficulty, seed: u32) -> Vec<Word> {
    let pool = stock.draw(difficulty, |answer| Some(answer.scramble), &mut Random::new(seed));
    pool.into_iter().take(WORDS_IN_A_GAME).map(Answer::word).collect()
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

    /// Two to four snakes, which set off clockwise from the corners.
    pub fn party(self, seats: &[Seat], speed: Speed, seed: u32) -> PartyDeal {
        let plain = self.versus(speed, seed);
        let (bottom, right) = (plain.board.rows() - 1, plain.board.columns() - 1);
        let start =
            |(row, column, heading)| Start { head: Cell::new(row, column), heading, length: 3 };
        let corners = [
            (2, 4, Direction::Right),
            (bottom - 2, right - 4, Direction::Left),
            (3, right - 1, Direction::Down),
            (bottom - 3, 1, Direction::Up),
        ];
        let starts: Vec<Start> = corners.into_iter().take(seats.len().max(2)).map(start).collect();
        let terms = (0..starts.len()).map(|it| seats.get(it) == Some(&Seat::Person)).collect();
        PartyDeal { plain: Deal { starts, ..plain }, terms }
    }
}
