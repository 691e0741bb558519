//! Makes a deal of a sketch, or says what is wrong with it and where.

use super::{Mark, Sketch};
use crate::games::snake::twists::TwistedDeal;
use crate::games::snake::ways::{steps_from, thoroughfares};
use crate::games::snake::{Board, Cell, Deal, Diet, Goal, Speed, Start};

const START_LENGTH: u16 = 3;
const PAIRS_OF_PORTALS: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    /// A line above the map means nothing.
    Line(String),
    Twist(String),
    Name,
    Apples,
    NoMap,
    Ragged,
    UnknownMark(char),
    /// This letter is not on exactly two cells.
    Portal(char),
    NoStart,
    SeveralStarts,
    NoRoomBehind,
    WalledOff,
    /// Every way is a dead end.
    NoWayRound,
    /// The snake could eat only so many before it filled the board.
    TooManyApples(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub fault: Fault,
    pub cells: Vec<Cell>,
}

impl From<Fault> for Flaw {
    fn from(fault: Fault) -> Self {
        Self { fault, cells: Vec::new() }
    }
}

/// Fails if there are any such cells.
fn none(cells: Vec<Cell>, fault: Fault) -> Result<(), Flaw> {
    if cells.is_empty() { Ok(()) } else { Err(Flaw { fault, cells }) }
}

impl Sketch {
    /// Its deal on the first seed, at the usual speed.
    pub fn check(&self) -> Result<TwistedDeal, Flaw> {
        let is_too_large = self.size().iter().any(|&side| side > Self::LONGEST_SIDE);
        if let Some(fault) =
            self.misreadings.first().cloned().or(is_too_large.then_some(Fault::TooLarge))
        {
            return Err(fault.into());
        }
        let (board, start) = self.maze()?;
        let steps = steps_from(&board, &[start.head], &|_, _| true);
        let is_cut_off = |&cell: &Cell| board.is_floor(cell) && steps.at(cell).is_none();
        none(board.cells().filter(is_cut_off).collect(), Fault::WalledOff)?;
        let room = thoroughfares(&board, start.head, &|_| true).count(|it| it);
        let room = room.saturating_sub(START_LENGTH.into());
        if room == 0 {
            return Err(Flaw {
                fault: Fault::NoWayRound,
                cells: self.cells_with(|it| it == Mark::Floor),
            });
        }
        let apples =
            self.apples.filter(|it| (1..=Self::MOST_APPLES).contains(it)).ok_or(Fault::Apples)?;
        if usize::from(apples) > room {
            return Err(Fault::TooManyApples(room).into());
        }
        if !(1..=Self::LONGEST_NAME).contains(&self.name.trim().chars().count()) {
            return Err(Fault::Name.into());
        }
        let (step, diet) = (Speed::Medium.step(), Diet::Arcade { has_golden: false });
        let plain =
            Deal { board, starts: vec![start], step, diet, goal: Goal::Apples(apples), seed: 1 };
        Ok(TwistedDeal { plain, terms: self.terms })
    }

    pub(in crate::games::snake) fn maze(&self) -> Result<(Board, Start), Flaw> {
        let [rows @ 1..=u8::MAX, columns @ 1..=u8::MAX] = self.size() else {
            return Err(Fault::NoMap.into());
        };
        none(self.cells_with(|mark| mark == Mark::Missing), Fault::Ragged)?;
        let is_unknown = |mark| matches!(mark, Mark::Unknown(_));
        if let Some((_, mark)) = self.marks().find(|&(_, mark)| is_unknown(mark)) {
            none(self.cells_with(is_unknown), Fault::UnknownMark(mark.character()))?;
        }
        let mut board = Board::new(rows, columns);
        board.wraps = self.wraps;
        self.cells_with(|mark| mark == Mark::Wall)
            .into_iter()
            .for_each(|cell| board.build_wall(cell));
        for portal in (0..PAIRS_OF_PORTALS).map(Mark::Portal) {
            match self.cells_with(|mark| mark == portal).try_into() {
                Ok(pair) => board.portals.push(pair),
                Err(ends) => none(ends, Fault::Portal(portal.character()))?,
            }
        }
        // Tapes and colours go by the order in which the pairs are met.
        board.portals.sort_by_key(|[first, _]| (first.row, first.column));

        let heads = self.cells_with(|mark| matches!(mark, Mark::Start(_)));
        let head = *heads.first().ok_or(Fault::NoStart)?;
        let (Some(Mark::Start(heading)), 1) = (self.mark(head), heads.len()) else {
            return Err(Flaw { fault: Fault::SeveralStarts, cells: heads });
        };
        let neck = head.beside(heading.opposite());
        let body = [head, neck, neck.beside(heading.opposite())];
        if !body.iter().all(|&cell| board.is_floor(cell)) {
            let cells = body.into_iter().filter(|&cell| board.contains(cell)).collect();
            return Err(Flaw { fault: Fault::NoRoomBehind, cells });
        }
        Ok((board, Start { head, heading, length: START_LENGTH }))
    }
}
