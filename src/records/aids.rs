//! What helps an early or a dyslexic reader. A player sets their own, and a list's link can add more.

use super::{Setting, Store, StoreError};
use crate::choice::{Choice, choices};

choices! {
    pub enum Aid {
        #[default]
        SmallLetters = ("small", "Small letters instead of capitals"),
        Picture = ("picture", "A large picture"),
        AlphabeticalKeys = ("abc", "Keys from A to Z"),
        Spacing = ("spacing", "Wider spacing"),
        PlainBackground = ("plain", "A plain background"),
        Typeface = ("typeface", "A typeface made for reading"),
    }
}

/// A bit for each, by its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids(pub(super) u32);

impl Aids {
    /// The name of the setting.
    pub const NAME: &str = "aids";

    pub fn has(self, aid: Aid) -> bool {
        self.0 >> aid.index() & 1 == 1
    }

    #[must_use]
    pub fn with(self, aid: Aid, is_on: bool) -> Self {
        Self(self.0 & !(1 << aid.index()) | u32::from(is_on) << aid.index())
    }

    #[must_use]
    pub fn and(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    /// Their ids, between spaces.
    pub fn ids(self) -> String {
        let aids = Aid::ALL.iter().filter(|&&aid| self.has(aid));
        aids.map(|aid| aid.id()).collect::<Vec<_>>().join(" ")
    }

    pub fn load(store: Store) -> Self {
        let ids = store.get(Self::NAME).map(|Setting(ids)| ids).unwrap_or_default();
        ids.split(' ').filter_map(Aid::from_id).collect()
    }

    pub fn save(self, store: Store) -> Result<(), StoreError> {
        store.put(Self::NAME, &Setting(self.ids()))
    }
}

impl FromIterator<Aid> for Aids {
    fn from_iter<I: IntoIterator<Item = Aid>>(aids: I) -> Self {
        aids.into_iter().fold(Self::default(), |all, aid| all.with(aid, true))
    }
}
