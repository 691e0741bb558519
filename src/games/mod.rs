//! The three games, and what they share: the [`Game`] trait, the [`Session`] and the generator.
//!
//! Word Scramble's [`hunt`] and [`reverse`] Hangman have rules of their own, and so has the
//! spelling ladder. In each, `deal.rs` holds what is fixed before play, `moves.rs` what a player can do,
//! `rules.rs` the [`Game`], and `tape.rs` how it is stored. `modes.rs` declares the ways to play.
//! Whatever chooses a deal or a move, such as `dealer.rs` or a solver, imports the rules and is
//! never imported by them.

mod arrangement;
mod countdown;
mod direction;
mod ease;
pub mod hangman;
pub mod hunt;
mod mix;
pub(crate) mod options;
mod playback;
mod pool;
mod random;
pub mod reverse;
pub mod scramble;
mod session;
pub mod snake;
mod spec;
pub(crate) mod spell;
pub(crate) mod summary;
pub(crate) mod tape;

pub use arrangement::Arrangement;
pub(crate) use arrangement::{is_arrangement, is_made_of};
pub use countdown::Countdown;
pub(crate) use direction::Direction;
pub use ease::{Ease, Stretch};
pub use mix::reshuffle;
pub(crate) use options::{OptionSpec, Options, Values};
pub use playback::Playback;
pub use pool::{Seen, Stock};
pub use random::Random;
pub use session::{Phase, Record, Session};
pub(crate) use spec::{GameSpec, ModeSpec, Players};
pub(crate) use summary::Summary;
pub(crate) use tape::Taped;

/// Play time in milliseconds. It stands still during a pause.
pub type Millis = u32;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player reached the goal.
    Won,
    /// The player did not.
    Lost,
}

impl Outcome {
    /// Its name in page hooks and storage.
    pub fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// What a timed game needs from the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// How often the game should be told the time.
    pub tick: Millis,
    /// The most play time that one tick may bring, however long the page stalled.
    pub(crate) longest_tick: Millis,
    /// How long the player gets to find their place again after a pause.
    pub(crate) count_in: Millis,
}

/// The rules of a game: a pure function of a deal and timed moves.
pub trait Game: Sized {
    /// Everything that is fixed before play.
    type Deal: Clone;
    /// Something that a player does.
    type Move: Clone;
    /// What a move did.
    type Event;
    /// Why a move changed nothing.
    type Refusal;

    /// Whether the game opens [`Phase::Ready`] rather than [`Phase::Playing`] even without a clock.
    const WAITS_FOR_START: bool = true;

    /// Sets the game up at time zero.
    fn new(deal: Self::Deal) -> Self;

    /// Changes the pace of a game that has not begun, and says whether this one has any use for it.
    fn ease(&mut self, _ease: Ease) -> bool {
        false
    }

    /// Makes a move at the time that the game has [advanced](Game::advance) to.
    ///
    /// # Errors
    /// If the move is not allowed now, in which case nothing has changed.
    fn play(&mut self, played: &Self::Move) -> Result<Self::Event, Self::Refusal>;

    /// Lets this much time pass, and says whether that changed anything to be shown. Many short
    /// advances give the same game as one long one.
    fn advance(&mut self, _passed: Millis) -> bool {
        false
    }

    /// What the game needs from the clock, if it is timed.
    fn pace(&self) -> Option<Pace> {
        None
    }

    /// The points so far.
    fn score(&self) -> u32;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;
}
