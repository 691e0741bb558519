//! Snake's tape holds the beat of each turn, not the millisecond of its key. That is the same game
//! in two bits a step at the very most.

use super::{Board, Cell, Deal, Diet, Direction, Goal, Snake, SnakeRules, Start, Turn};
use crate::codec::{Counted, FormatError, Limit, Reader, Result, Writer};
use crate::games::tape::{Codec, make};
use crate::games::{Game, Outcome, Session, Summary};

const BEATS: Limit = Limit(200_000, Counted::Steps);
const ROUNDS: Limit = Limit(500, Counted::Rounds);
pub(super) const SIDE: Limit = Limit(50, Counted::CellsAlongASide);
const PORTALS: Limit = Limit(4, Counted::PairsOfPortals);
pub(super) const MOST_APPLES: u16 = 200;
const SHORTEST_STEP: u32 = 20;

impl Codec for Snake {
    const TAG: u32 = 3;

    fn write_deal(deal: &Deal, writer: &mut Writer) {
        write_board(&deal.board, writer);
        writer.count(deal.starts.len());
        for start in &deal.starts {
            write_cell(start.head, writer);
            writer.index(start.heading as usize, 3);
            writer.number(start.length.into(), 2);
        }
        writer.number(deal.step - SHORTEST_STEP + 1, 6);
        match deal.diet {
            Diet::Arcade { has_golden } => writer.number(has_golden.into(), 1),
            Diet::Classic { grow_every } => {
                writer.number(2, 1);
                writer.number(grow_every.into(), 3);
            }
        }
        let (goal, target) = match deal.goal {
            Goal::FillBoard => (0, None),
            Goal::Apples(apples) => (1, Some(apples.into())),
            Goal::Rounds(rounds) => (2, Some(rounds.into())),
        };
        writer.number(goal, 1);
        if let Some(target) = target {
            writer.number(target, 3);
        }
        writer.seed(deal.seed);
    }

    fn read_deal(reader: &mut Reader) -> Result<Deal> {
        read_deal_for(2, reader)
    }

    fn write_play(session: &Session<Self>, writer: &mut Writer) {
        write_turns(session.game(), writer);
    }

    fn read_play(session: &mut Session<Self>, reader: &mut Reader) -> Result<()> {
        read_turns(session, reader)
    }
}

pub(super) fn read_deal_for(most_snakes: u32, reader: &mut Reader) -> Result<Deal> {
    let deal = Deal {
        board: read_board(reader)?,
        starts: reader.list(Limit(most_snakes, Counted::Snakes), |reader| {
            let (head, heading) = (read_cell(reader)?, Direction::ALL[reader.index(3)?]);
            Ok(Start { head, heading, length: reader.positive(2, SIDE.0)? })
        })?,
        step: reader.positive::<u32>(6, 5_000)? + SHORTEST_STEP - 1,
        diet: match reader.number(1)? {
            tag @ 0..=1 => Diet::Arcade { has_golden: tag == 1 },
            2 => Diet::Classic { grow_every: reader.positive(3, 255)? },
            _ => return Err(FormatError::Newer),
        },
        goal: match reader.number(1)? {
            0 => Goal::FillBoard,
            1 => Goal::Apples(reader.positive(3, MOST_APPLES.into())?),
            2 => Goal::Rounds(reader.positive(3, 50)?),
            _ => return Err(FormatError::Newer),
        },
        seed: reader.seed()?,
    };
    deal.is_sound().then_some(deal).ok_or(FormatError::Damaged)
}

/// Each snake has one chance to turn on each beat. A turn is the chances let go by since the last,
/// and a bit for which of its two sides it took.
pub(super) fn write_turns(game: &Snake, writer: &mut Writer) {
    writer.count(game.beats() as usize);
    writer.count(game.route().len());
    let mut next_chance = 0;
    for &(beat, Turn { player, direction }) in game.route() {
        let chance = game.deal().starts.len() * beat as usize + player;
        let let_go = chance - std::mem::replace(&mut next_chance, chance + 1);
        writer.number(let_go.try_into().unwrap_or(u32::MAX), 0);
        writer.flag(matches!(direction, Direction::Right | Direction::Down));
    }
}

pub(super) fn read_turns<G: SnakeRules>(
    session: &mut Session<G>,
    reader: &mut Reader,
) -> Result<()> {
    let players = session.game().snake().deal().starts.len();
    let beats = reader.count(BEATS)?;
    let mut next_chance: usize = 0;
    for _ in 0..reader.count(BEATS)? {
        let chance = next_chance.saturating_add(reader.number(0)? as usize);
        if chance / players >= beats {
            return Err(FormatError::Damaged);
        }
        next_chance = chance + 1;
        run_until(session, chance / players)?;
        let player = chance % players;
        let heading = session.game().field().bodies()[player].head().heading;
        make(session, Turn { player, direction: side(heading, reader.flag()?) })?;
    }
    run_until(session, beats)
}

impl Summary for Snake {
    fn detail(&self) -> String {
        match (self.rounds_won(), self.field().bodies()) {
            ([green, blue], _) => format!("Green {green}, blue {blue}"),
            (_, [body, ..]) => format!("Length {}", body.segments().len()),
            _ => String::new(),
        }
    }

    fn squares(session: &Session<Self>) -> String {
        const SQUARES: u32 = 10;
        let Goal::Apples(target) = session.game().deal().goal else { return String::new() };
        let eaten = SQUARES * session.game().field().meals() / u32::from(target.max(1));
        let last = if session.game().outcome() == Some(Outcome::Won) { '🏁' } else { '💥' };
        (0..eaten.min(SQUARES)).map(|_| '🍎').chain([last]).collect()
    }
}

fn side(heading: Direction, is_right_or_down: bool) -> Direction {
    match (heading, is_right_or_down) {
        (Direction::Up | Direction::Down, true) => Direction::Right,
        (Direction::Up | Direction::Down, false) => Direction::Left,
        (Direction::Left | Direction::Right, true) => Direction::Down,
        (Direction::Left | Direction::Right, false) => Direction::Up,
    }
}

fn run_until<G: SnakeRules>(session: &mut Session<G>, beats: usize) -> Result<()> {
    while (session.game().snake().beats() as usize) < beats {
        let game = session.game().snake();
        ROUNDS.admit(game.round() as usize)?;
        if game.outcome().is_some() || !session.advance_to(game.due()) {
            return Err(FormatError::Damaged);
        }
    }
    Ok(())
}

/// The walls are the lengths of the runs of floor and of wall in turn, row by row.
fn write_board(board: &Board, writer: &mut Writer) {
    write_cell(Cell::new(board.rows(), board.columns()), writer);
    let (mut is_wall, mut run) = (false, 0);
    for cell in board.cells() {
        if board.is_wall(cell) != is_wall {
            writer.count(run);
            (is_wall, run) = (!is_wall, 0);
        }
        run += 1;
    }
    writer.count(run);
    writer.count(board.portals.len());
    board.portals.iter().flatten().for_each(|&cell| write_cell(cell, writer));
    writer.flag(board.wraps);
}

fn read_board(reader: &mut Reader) -> Result<Board> {
    let size = read_cell(reader)?;
    let mut board = Board::new(size.row, size.column);
    let area = Limit(SIDE.0 * SIDE.0, Counted::Cells);
    let (mut is_wall, mut run) = (false, reader.count(area)?);
    for cell in board.cells() {
        if run == 0 {
            (is_wall, run) = (!is_wall, reader.positive(2, area.0)?);
        }
        run -= 1;
        if is_wall {
            board.build_wall(cell);
        }
    }
    board.portals = reader.list(PORTALS, |reader| Ok([read_cell(reader)?, read_cell(reader)?]))?;
    board.wraps = reader.flag()?;
    Ok(board)
}

fn write_cell(cell: Cell, writer: &mut Writer) {
    writer.count(cell.row.into());
    writer.count(cell.column.into());
}

fn read_cell(reader: &mut Reader) -> Result<Cell> {
    let mut side = || u8::try_from(reader.count(SIDE)?).map_err(|_| FormatError::Damaged);
    Ok(Cell::new(side()?, side()?))
}
