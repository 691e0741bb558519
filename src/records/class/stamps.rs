//! When the markbook last changed, and when it was last exported.

use crate::records::{Day, Stored};

/// A number that is new at each change of the markbook, of which other tabs hear only through this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastFiling(pub u32);

impl Stored for LastFiling {
    const KEY: &str = "last-filing";
    const IS_SHARED: bool = true;
    const IS_IMPORTED: bool = false;

    fn from_stored(_id: &str, text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    fn to_stored(&self) -> String {
        self.0.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastExport {
    pub day: Day,
    /// The last change that it holds.
    pub filing: LastFiling,
}

impl Stored for LastExport {
    const KEY: &str = "last-export";
    const IS_SHARED: bool = true;
    const IS_IMPORTED: bool = false;

    fn from_stored(id: &str, text: &str) -> Option<Self> {
        let (day, filing) = text.split_once('|')?;
        Some(Self { day: Day::parse(day)?, filing: LastFiling::from_stored(id, filing)? })
    }

    fn to_stored(&self) -> String {
        format!("{}|{}", self.day, self.filing.0)
    }
}
