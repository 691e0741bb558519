//! The small things that the page remembers between visits.

use super::{Day, Merge, Stored};
use crate::games::Seen;

/// The most stars earned in a level, stored under its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars(pub u8);

impl Stars {
    pub const MOST: u8 = 3;
}

impl Stored for Stars {
    const KEY: &str = "stars:";
    const MERGE: Merge<Self> = Merge::KeepFurthest(|stars| stars.0.into());

    fn from_stored(_level: &str, text: &str) -> Option<Self> {
        text.parse().ok().filter(|&stars| stars <= Self::MOST).map(Self)
    }

    fn to_stored(&self) -> String {
        self.0.to_string()
    }
}

/// Stored under its game's id and, unless it is English, a colon and its language.
impl Stored for Seen {
    const KEY: &str = "seen:";

    fn from_stored(_game: &str, text: &str) -> Option<Self> {
        Some(Self::parse(text))
    }

    fn to_stored(&self) -> String {
        self.to_string()
    }
}

/// The address at which a game was last played, stored under the game's id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LastSetup(pub String);

impl Stored for LastSetup {
    const KEY: &str = "last:";

    fn from_stored(_id: &str, text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }

    fn to_stored(&self) -> String {
        self.0.clone()
    }
}

/// The game in which a move was last made, stored under its game's id. Only the rules can tell
/// that from a tape, and home loads none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LastBegun {
    /// When it was dealt, in milliseconds. A later game in the same slot is not this one.
    pub began: u64,
    /// Its setup's path, or nothing if home does not lead back to it.
    pub path: String,
}

impl Stored for LastBegun {
    const KEY: &str = "begun:";

    fn from_stored(_game: &str, text: &str) -> Option<Self> {
        let (began, path) = text.split_once('|')?;
        Some(Self { began: began.parse().ok()?, path: path.into() })
    }

    fn to_stored(&self) -> String {
        format!("{}|{}", self.began, self.path)
    }
}

/// Stored once sound has been offered, so that it never is again.
pub struct SoundOffered;

impl Stored for SoundOffered {
    const KEY: &str = "sound-offered";

    fn from_stored(_id: &str, _text: &str) -> Option<Self> {
        Some(Self)
    }

    fn to_stored(&self) -> String {
        String::new()
    }
}

/// Where links point when they are made in a page that was opened from a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SiteAddress(pub String);

impl Stored for SiteAddress {
    const KEY: &str = "site";
    const IS_SHARED: bool = true;

    fn from_stored(_id: &str, text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }

    fn to_stored(&self) -> String {
        self.0.clone()
    }
}

/// The day on which the browser was last asked to keep our storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AskedToPersist(pub Day);

impl Stored for AskedToPersist {
    const KEY: &str = "asked-to-persist";
    const IS_SHARED: bool = true;
    const IS_IMPORTED: bool = false;

    fn from_stored(_id: &str, text: &str) -> Option<Self> {
        Day::parse(text).map(Self)
    }

    fn to_stored(&self) -> String {
        self.0.to_string()
    }
}
