//! A game in the form that is stored and linked: its deal and its moves, never its score.

mod hangman;
mod hunt;
mod reverse;
mod scramble;
mod snake;

use super::FormatError;
use super::code::{Digits, Limit, Purpose, Reader, Writer, seal, unseal};
use crate::games::{Ease, Game, Millis, Session};
use crate::words::{Letter, Matching};

type Result<T> = std::result::Result<T, FormatError>;

/// A list has the same limit, so that any list can be played.
pub(super) const WORDS: Limit = Limit(5_000, "words");
const TILES: Limit = Limit(60, "tiles in a word");
const MOVES: Limit = Limit(100_000, "moves");
const LONGEST_CLOCK: Millis = 3_600_000;
/// The scale for a time in milliseconds.
const TIME: u32 = 9;
/// These stand before a game's own tag, if it was eased.
const STRETCHED: u32 = 5;
const BY_MOVE: u32 = 6;

/// A game, finished or not, whose rules are not known until it is played.
///
/// ```
/// use recess::games::Session;
/// use recess::games::hangman::{Deal, Hangman, Move};
/// use recess::games::snake::Snake;
/// use recess::records::Tape;
/// use recess::words::Word;
///
/// let mut session = Session::<Hangman>::new(Deal::of_word(Word::parse("recess")?));
/// session.play(Move::BuyClue);
///
/// let tape = Tape::of(&session);
/// assert_eq!(tape.play::<Hangman>()?.game(), session.game());
/// assert!(tape.play::<Snake>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tape(pub(super) Digits);

/// A game that can be put on a [`Tape`].
pub trait Taped: Codec {}

impl<G: Codec> Taped for G {}

/// Out of reach outside this crate, so that the coding is no part of the public surface.
pub trait Codec: Game {
    /// Tells this game's tapes from the others'.
    const TAG: u32;

    fn write_deal(deal: &Self::Deal, writer: &mut Writer);
    fn read_deal(reader: &mut Reader) -> Result<Self::Deal>;
    fn write_play(session: &Session<Self>, writer: &mut Writer);
    fn read_play(session: &mut Session<Self>, reader: &mut Reader) -> Result<()>;
}

impl Tape {
    /// The game so far.
    pub fn of<G: Taped>(session: &Session<G>) -> Self {
        let mut writer = Writer::default();
        match session.record().ease {
            Some(Ease::Stretched(stretch)) => {
                writer.number(STRETCHED, 1);
                writer.choice(stretch);
            }
            Some(Ease::ByMove) => writer.number(BY_MOVE, 1),
            None => {}
        }
        writer.number(G::TAG, 1);
        G::write_deal(&session.record().deal, &mut writer);
        G::write_play(session, &mut writer);
        Self(writer.finish())
    }

    /// Plays every move again. A timed game that had not ended is left paused.
    ///
    /// # Errors
    /// If it is of another game, is past a limit, or has a move that the rules refuse.
    pub fn play<G: Taped>(&self) -> Result<Session<G>> {
        let mut reader = Reader::new(&self.0);
        let (ease, tag) = match reader.number(1)? {
            STRETCHED => (Some(Ease::Stretched(reader.choice()?)), reader.number(1)?),
            BY_MOVE => (Some(Ease::ByMove), reader.number(1)?),
            tag => (None, tag),
        };
        if tag != G::TAG {
            return Err(FormatError::Damaged);
        }
        let mut session = Session::eased(G::read_deal(&mut reader)?, ease);
        if session.record().ease != ease {
            return Err(FormatError::Damaged);
        }
        session.start();
        G::read_play(&mut session, &mut reader)?;
        reader.finish()?;
        session.interrupt();
        Ok(session)
    }

    pub(super) fn to_token(&self) -> String {
        seal(Purpose::Tape, &self.0)
    }

    pub(super) fn from_token(token: &str) -> Option<Self> {
        unseal(Purpose::Tape, token).ok().map(Self)
    }
}

/// Each move after the wait for it, and then the time since the last.
fn write_timed<G: Game>(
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

fn read_timed<G: Game>(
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
fn make<G: Game>(session: &mut Session<G>, played: G::Move) -> Result<()> {
    matches!(session.play(played), Some(Ok(_))).then_some(()).ok_or(FormatError::Damaged)
}

fn write_order(order: &[usize], writer: &mut Writer) {
    writer.count(order.len());
    for &tile in order {
        writer.count(tile);
    }
}

fn read_order(reader: &mut Reader) -> Result<Vec<usize>> {
    reader.list(TILES, |reader| reader.count(TILES))
}

fn read_letter(reader: &mut Reader) -> Result<Letter> {
    Matching::Exact.letter(reader.character()?).ok_or(FormatError::Damaged)
}
