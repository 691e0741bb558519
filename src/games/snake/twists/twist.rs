//! The twists by name, and mixes of them.

use std::fmt;

use crate::choice::{Choice, choices};
use crate::games::Random;

/// How many apples may be out at once.
pub const AT_ONCE: [usize; 3] = [1, 3, 5];

choices! {
    /// Their order is that in which their rules have their say, and of their bits on a tape.
    pub enum Twist {
        #[default]
        Walls = ("walls", "Eating raises a wall"),
        Portals = ("portals", "Apples come in pairs"),
        Flip = ("flip", "Head and tail swap"),
        Runaway = ("runaway", "Apples move"),
        Keys = ("keys", "A key frees each apple"),
        Boxes = ("boxes", "A box on its goal frees each apple"),
        Poison = ("poison", "Toadstools cost an apple"),
        Statues = ("statues", "Eating leaves a stone copy"),
        Dark = ("dark", "Only a lantern's reach is seen"),
        Mirror = ("mirror", "A reflection copies every move"),
        Gaps = ("gaps", "The body can be crossed on every other cell"),
        Peaceful = ("peaceful", "Nothing ends the game but its goal"),
    }
}

/// Some twists, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(pub(super) u32);

/// What a twisted game adds to a plain deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub twists: Twists,
    /// One of [`AT_ONCE`].
    pub at_once: usize,
}

impl Default for Terms {
    fn default() -> Self {
        Self { twists: Twists::default(), at_once: 1 }
    }
}

impl Twists {
    /// Reads ids with commas or spaces between them, or gives the first that is no twist's.
    pub fn parse(text: &str) -> Result<Self, &str> {
        let ids = text.split([',', ';', ' ', '\t']).filter(|id| !id.is_empty());
        ids.map(|id| Twist::from_id(id).ok_or(id)).collect()
    }

    /// Two or three twists. Peaceful would take the sting out of the others.
    pub fn surprise(seed: u32) -> Self {
        let mut random = Random::new(seed);
        let mut all = Twist::ALL[..Twist::Peaceful.index()].to_vec();
        random.shuffle(&mut all);
        all.into_iter().take(2 + random.index(2)).collect()
    }

    /// The mix of the week that holds the day with this number. Weeks begin on Monday, as day 0 is one.
    pub fn of_the_week(day: u32) -> Self {
        Self::surprise(day / 7)
    }

    pub fn has(self, twist: Twist) -> bool {
        self.0 >> twist.index() & 1 == 1
    }

    #[must_use]
    pub fn with(self, twist: Twist, is_in: bool) -> Self {
        Self(self.0 & !(1 << twist.index()) | u32::from(is_in) << twist.index())
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.iter().copied().filter(move |&twist| self.has(twist))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        twists.into_iter().fold(Self::default(), |all, twist| all.with(twist, true))
    }
}

/// As an address has them.
impl fmt::Display for Twists {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.iter().map(Choice::id).collect::<Vec<_>>().join(","))
    }
}
