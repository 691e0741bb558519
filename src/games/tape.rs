//! How a game is written on a tape, and the pieces that several games' tapes share.

use super::{Game, Millis, Session};
use crate::codec::{Counted, FormatError, Limit, Reader, Result, TILES, Writer};

/// A list has the same limit, so that any list can be played.
pub const WORDS: Limit = Limit(5_000, Counted::Words);
pub const MOVES: Limit = Limit(100_000, Counted::Moves);
pub const LONGEST_CLOCK: Millis = 3_600_000;
/// The scale for a time in milliseconds.
pub const TIME: u32 = 9;

/// A game that can be put on a [`Tape`](crate::records::Tape).
pub trait Taped: Codec {}

impl<G: Codec> Taped for G {}

/// Out of reach outside this crate, so that the coding is no part of the public surface.
pub trait Codec: Game {
    /// Tells this game's tapes from the others'. Those up to 6 are taken.
    const TAG: u32;

    fn write_deal(deal: &Self::Deal, writer: &mut Writer);
    fn read_deal(reader: &mut Reader) -> Result<Self::Deal>;
    fn write_play(session: &Session<Self>, writer: &mut Writer);
    fn read_play(session: &mut Session<Self>, reader: &mut Reader) -> Result<()>;
}

/// Each move after the wait for it, and then the time since the last.
pub fn write_timed<G: Game>(
    session: &Session<G>,
    writer: &mut Writer,
    write: fn(&G::Move, &mut Writer),
) {
    let record = session.record();
    writer.count(record.moves.len());
    let mut before = 0;
    for (time, played) in &record.moves {
        writer.number(time - std::mem::replace(&mut before, *time), TIME);
        write(played, writer);
    }
    writer.number(record.elapsed - before, TIME);
}

pub fn read_timed<G: Game>(
    session: &mut Session<G>,
    reader: &mut Reader,
    limit: Limit,
    read: fn(&mut Reader) -> Result<G::Move>,
) -> Result<()> {
    for _ in 0..reader.count(limit)? {
        wait(session, reader)?;
        make(session, read(reader)?)?;
    }
    wait(session, reader)
}

fn wait<G: Game>(session: &mut Session<G>, reader: &mut Reader) -> Result<()> {
    let until = session.record().elapsed.checked_add(reader.number(TIME)?);
    session.advance_to(until.ok_or(FormatError::Damaged)?);
    Ok(())
}

/// Only moves that the rules took are ever written.
pub fn make<G: Game>(session: &mut Session<G>, played: G::Move) -> Result<()> {
    matches!(session.play(played), Some(Ok(_))).then_some(()).ok_or(FormatError::Damaged)
}

pub fn write_order(order: &[usize], writer: &mut Writer) {
    writer.count(order.len());
    for &tile in order {
        writer.count(tile);
    }
}

pub fn read_order(reader: &mut Reader) -> Result<Vec<usize>> {
    reader.list(TILES, |reader| reader.count(TILES))
}
