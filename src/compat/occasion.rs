use std::sync::Arc;

use super::{Address, Challenge, Mode, Setup};
use crate::records::lists::Lesson;
use crate::records::{Day, GameSetup, Launch, Moment, Origin, Store};

/// Where a game's deal comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The dealer, as the setup asks.
    Dealer,
    /// A friend's game, or an earlier one of the player's own.
    Challenge(Arc<Challenge>),
    /// A teacher's list.
    Lesson(Arc<Lesson>),
}

/// How a game came to be opened, which decides where it is saved and how its result counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occasion {
    /// The address that opens it again.
    pub address: Address,
    /// The game and the way that it is played.
    pub setup: Setup,
    /// Where the deal comes from.
    pub source: Source,
}

impl From<Setup> for Occasion {
    fn from(setup: Setup) -> Self {
        Self { address: Address::Game(setup.clone()), setup, source: Source::Dealer }
    }
}

impl Occasion {
    /// One game's daily puzzle.
    pub fn daily(mode: Mode, day: Day) -> Self {
        Setup::of(Launch::daily(&GameSetup::new(mode.spec()), day).setup).into()
    }

    /// The daily that an address without a date opens: today's, unless yesterday's was begun
    /// shortly before midnight and is still under way.
    pub fn current_daily(mode: Mode, store: Store, now: Moment) -> Self {
        Setup::of(Launch::current_daily(&GameSetup::new(mode.spec()), store, now).setup).into()
    }

    /// The day whose puzzle this is, if it is a daily.
    pub fn puzzle_day(&self) -> Option<Day> {
        self.to_current().puzzle_day()
    }

    /// The list being played, if one is.
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Source::Lesson(lesson) = &self.source { Some(lesson) } else { None }
    }

    /// Whether its saved game is all that there is to resume. A duel has a tally besides.
    pub fn is_resumable(&self) -> bool {
        !self.to_current().is_a_series()
    }

    /// Whether opening it again deals the same game.
    pub fn has_fixed_deal(&self) -> bool {
        self.to_current().has_fixed_deal()
    }

    /// The name that it is saved under. Addresses that ask for the same game share one.
    pub fn slot(&self) -> String {
        self.to_current().slot()
    }

    pub(super) fn to_current(&self) -> Launch {
        let origin = match &self.source {
            Source::Dealer => Origin::Dealer,
            Source::Challenge(challenge) => Origin::Challenge(Arc::new(challenge.to_current())),
            Source::Lesson(lesson) => Origin::Lesson(Arc::clone(lesson)),
        };
        Launch { route: self.address.to_current(), setup: self.setup.to_current(), origin }
    }
}
