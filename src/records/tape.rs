//! A game in the form that is stored and linked: its deal and its moves, never its score.

use super::Stored;
use super::token::{Purpose, seal, unseal};
use crate::codec::{Digits, FormatError, Reader, Result, Writer};
use crate::games::{Ease, Session, Taped};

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
}

/// The replay of a finished game, under its result's id.
impl Stored for Tape {
    const KEY: &str = "replay:";
    const MAY_BE_DROPPED: bool = true;

    fn from_stored(_id: &str, token: &str) -> Option<Self> {
        unseal(Purpose::Tape, token).ok().map(Self)
    }

    fn to_stored(&self) -> String {
        seal(Purpose::Tape, &self.0)
    }
}
