//! What is fixed before play.

use crate::games::{Arrangement, Millis};
use crate::words::Word;

/// The tiles of one round and the common words in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack {
    /// A word that uses every tile.
    pub word: Word,
    /// How the tiles first lie.
    pub(crate) order: Arrangement,
    /// The words that have slots: in lower case, shortest first and then in alphabetical order.
    pub common: Vec<String>,
}

/// The rounds of a hunt and the time allowed for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// Never empty.
    racks: Vec<Rack>,
    /// The time allowed for each round, if there is a clock.
    pub(crate) time_limit: Option<Millis>,
}

impl Deal {
    /// These racks in this order, if there are any.
    pub(crate) fn new(racks: Vec<Rack>, time_limit: Option<Millis>) -> Option<Self> {
        (!racks.is_empty()).then_some(Self { racks, time_limit })
    }

    /// The racks, in the order of play.
    pub fn racks(&self) -> &[Rack] {
        &self.racks
    }
}
