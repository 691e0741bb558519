//! Whose values a key holds, on a device that pupils share.

use super::kinds::SHARED;
use super::{PREFIX, Store, Stored};

/// Goes before a pupil's id, a colon and the usual name of a value.
pub const PUPIL: &str = "pupil:";

/// A pupil's id. The first profile has none, and keeps its values under their usual names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile(pub String);

impl Profile {
    pub fn is_first(&self) -> bool {
        self.0.is_empty()
    }

    /// Where this profile keeps what its screens know by this key.
    pub fn place_of(&self, key: &str) -> String {
        match key.strip_prefix(PREFIX) {
            Some(name) if self.keeps_apart(name) => [PREFIX, PUPIL, &self.0, ":", name].concat(),
            _ => key.into(),
        }
    }

    /// The key by which its screens know what is kept there, unless that is someone else's.
    pub fn key_at(&self, place: &str) -> Option<String> {
        let name = place.strip_prefix(PREFIX)?;
        match owner_and_name(name) {
            (owner, name) if owner == self.0 => Some([PREFIX, name].concat()),
            _ => (!self.keeps_apart(name)).then(|| place.into()),
        }
    }

    /// Forgets a pupil's own values. The store is the whole device's.
    pub fn erase(&self, device: Store) {
        for key in device.0.keys(&[PREFIX, PUPIL, &self.0, ":"].concat()) {
            device.0.remove(&key);
        }
    }

    fn keeps_apart(&self, name: &str) -> bool {
        let is_shared = SHARED.iter().flatten().any(|kind| name.starts_with(kind));
        !self.is_first() && !is_shared && !name.starts_with(PUPIL)
    }
}

/// The one that was last chosen on this device. A device that has never been shared has none.
impl Stored for Profile {
    const KEY: &str = "who";
    const IS_SHARED: bool = true;
    const IS_IMPORTED: bool = false;

    fn from_stored(_id: &str, text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }

    fn to_stored(&self) -> String {
        self.0.clone()
    }
}

/// The id of the profile that a stored name belongs to, and the value's usual name.
pub(super) fn owner_and_name(name: &str) -> (&str, &str) {
    name.strip_prefix(PUPIL).and_then(|rest| rest.split_once(':')).unwrap_or(("", name))
}
