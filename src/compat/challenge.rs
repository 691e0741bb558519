use std::sync::Arc;

use super::mode::MODES;
use super::{Address, Occasion, Setup, Source};
use crate::games::{Session, Taped};
use crate::records::{ChallengeLink, Claim, FormatError, Player, Tape, Target};

/// A game sent to a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The [board](Setup::board) that it was played on.
    pub board: Setup,
    /// Who sent it.
    pub sender: Player,
    /// How their score is known.
    pub claim: Claim,
    /// Their game.
    pub tape: Tape,
}

impl Challenge {
    /// The link, for a site at `base`. A game of Snake too long for one goes as `deal_alone`, with
    /// the sender's word for its score.
    pub fn link(self, base: &str, deal_alone: &Tape, score: u32) -> String {
        self.to_current().link(base, deal_alone, score)
    }

    /// The address that holds it.
    pub fn address(&self) -> Address {
        Address::of(self.to_current().route())
    }

    /// Reads the token of such an address. The tape is not checked until it is [played](Self::play).
    ///
    /// # Errors
    /// With what is wrong with it.
    pub fn parse(token: &str) -> Result<Self, FormatError> {
        let ChallengeLink { board, sender, claim, tape } = ChallengeLink::parse(token, &MODES)?;
        Ok(Self { board: Setup::checked(board).or(Err(FormatError::Newer))?, sender, claim, tape })
    }

    /// The sender's game, and the score that it sets.
    ///
    /// # Errors
    /// If the tape cannot be played, or stops short of the end that it claims.
    pub fn play<G: Taped>(&self) -> Result<(Session<G>, Option<Target>), FormatError> {
        self.to_current().play()
    }

    /// The occasion of taking it up, at an address.
    pub fn taken_up_at(self, address: Address) -> Occasion {
        Occasion { address, setup: self.board.clone(), source: Source::Challenge(Arc::new(self)) }
    }

    pub(super) fn to_current(&self) -> ChallengeLink {
        let Self { board, sender, claim, tape } = self.clone();
        ChallengeLink { board: board.to_current(), sender, claim, tape }
    }
}
