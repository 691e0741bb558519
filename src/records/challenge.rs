//! A link that gives a friend the same deal, and a score to beat.

use super::token::{Purpose, seal, unseal};
use super::{Finished, GameSetup, Modes, Player, Route, Tape};
use crate::codec::{FormatError, Reader, Writer};
use crate::games::{Session, Taped};

/// What a challenge says of its sender's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The tape holds the whole game, so the score is whatever its moves earn.
    Replay,
    /// The tape holds only the deal, and this is the sender's word.
    Unchecked(u32),
    /// The sender set the word, and did not play.
    NoScore,
}

impl Claim {
    /// What a kept game can claim. One that was given up has no end for a replay to reach.
    pub(crate) fn of(result: &Finished) -> Self {
        if result.given_up().is_some() { Self::Unchecked(result.score) } else { Self::Replay }
    }
}

/// A game sent to a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeLink {
    /// The [board](GameSetup::board) that it was played on, with the date of a daily.
    pub board: GameSetup,
    /// Who sent it.
    pub sender: Player,
    /// How their score is known.
    pub claim: Claim,
    /// Their game.
    pub tape: Tape,
}

/// The score that a challenge sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// Whose it is.
    pub sender: Player,
    /// The score.
    pub score: u32,
    /// Whether it came from playing their moves.
    pub is_checked: bool,
    /// Whether they played at an easier pace.
    pub is_eased: bool,
}

impl ChallengeLink {
    /// The longest link that chat apps can be trusted with.
    const LONGEST_LINK: usize = 2_000;

    /// The link, for a site at `base`. If it is too long and the game allows, it holds only
    /// `deal_alone`, with the sender's word for the score.
    pub fn link(self, base: &str, deal_alone: &Tape, score: u32) -> String {
        let link = format!("{base}{}", self.route());
        if link.len() <= Self::LONGEST_LINK || !self.board.mode.game.shortens_long_links {
            return link;
        }
        let short = Self { claim: Claim::Unchecked(score), tape: deal_alone.clone(), ..self };
        format!("{base}{}", short.route())
    }

    /// The address that holds it.
    pub fn route(&self) -> Route {
        let mut writer = Writer::default();
        writer.text(&self.board.path());
        writer.text(self.sender.or(""));
        match self.claim {
            Claim::Replay => writer.number(0, 0),
            Claim::NoScore => writer.number(1, 0),
            Claim::Unchecked(score) => {
                writer.number(2, 0);
                writer.number(score, 8);
            }
        }
        let digits = [writer.finish(), self.tape.0.clone()].concat();
        Route::Challenge(seal(Purpose::Challenge, &digits))
    }

    /// Reads the token of such an address. The tape is not checked until it is [played](Self::play).
    ///
    /// # Errors
    /// With what is wrong with it.
    pub fn parse(token: &str, modes: Modes) -> Result<Self, FormatError> {
        let digits = unseal(Purpose::Challenge, token)?;
        let mut reader = Reader::new(&digits);
        let setup = GameSetup::from_path(&reader.text()?, modes).ok_or(FormatError::Newer)?;
        let mut board = setup.board();
        board.date = setup.date.filter(|_| board.mode.is_daily);
        if board.has_two_players() {
            return Err(FormatError::Damaged);
        }
        let sender = Player::new(&reader.text()?);
        let claim = match reader.number(0)? {
            0 => Claim::Replay,
            1 => Claim::NoScore,
            2 => Claim::Unchecked(reader.number(8)?),
            _ => return Err(FormatError::Newer),
        };
        Ok(Self { board, sender, claim, tape: Tape(reader.rest().into()) })
    }

    /// The sender's game, and the score that it sets.
    ///
    /// # Errors
    /// If the tape cannot be played, or stops short of the end that it claims.
    pub fn play<G: Taped>(&self) -> Result<(Session<G>, Option<Target>), FormatError> {
        let theirs = self.tape.play::<G>()?;
        let is_checked = self.claim == Claim::Replay;
        if theirs.game().outcome().is_some() != is_checked {
            return Err(FormatError::Damaged);
        }
        let score = match self.claim {
            Claim::Replay => Some(theirs.game().score()),
            Claim::Unchecked(score) => Some(score),
            Claim::NoScore => None,
        };
        let (sender, is_eased) = (self.sender.clone(), theirs.record().ease.is_some());
        Ok((theirs, score.map(|score| Target { sender, score, is_checked, is_eased })))
    }
}
