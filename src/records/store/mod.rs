//! Versioned values under the `recess:` prefix; `docs/formats.md` lists the keys.

mod kinds;
mod memory;
mod profile;
mod room;
mod stored;
#[cfg(test)]
mod tests;

pub use kinds::{Arrival, Kind};
pub use memory::MemoryStorage;
pub use profile::{PUPIL, Profile};
pub use room::{Room, Undo};
pub use stored::{Merge, Stored};

const PREFIX: &str = "recess:";
/// Goes before the name of a value that could not be read.
pub const SET_ASIDE: &str = "damaged:";

/// Why something could not be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// There is no room.
    #[error("This browser’s storage is full.")]
    Full,
    /// The key holds a value from a later version, which is not ours to overwrite.
    #[error("A newer version of Recess saved this.")]
    Newer,
}

/// Somewhere to keep text by key, such as `localStorage`.
pub trait Backend {
    /// The value under a key.
    fn get(&self, key: &str) -> Option<String>;

    /// Saves a value.
    ///
    /// # Errors
    /// If there is no room.
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;

    /// Holds a value that found no room until the page closes, so that it can still be exported.
    fn hold(&self, key: &str, value: &str);

    /// Forgets a key.
    fn remove(&self, key: &str);

    /// The keys that start with this, in any order.
    fn keys(&self, prefix: &str) -> Vec<String>;

    /// The values under these keys, if there is a quicker way than one by one.
    fn get_all(&self, _keys: &[String]) -> Option<Vec<String>> {
        None
    }
}

/// The app's view of a [`Backend`].
#[derive(Clone, Copy)]
pub struct Store<'a>(pub &'a dyn Backend);

impl Store<'_> {
    /// Reads a value. A newer one is left alone; a damaged one is set aside, so saving goes on.
    pub(crate) fn get<T: Stored>(self, id: &str) -> Option<T> {
        self.get_as(id, Some)
    }

    /// Like [`Self::get`], but a value that `convert` can make nothing of counts as damaged too.
    pub(crate) fn get_as<T: Stored, U>(
        self,
        id: &str,
        convert: impl FnOnce(T) -> Option<U>,
    ) -> Option<U> {
        self.read_named(&name::<T>(id), T::VERSION, |stored| convert(decode(id, stored)?))
    }

    /// Every value of a kind, in order of id.
    pub(crate) fn get_all<T: Stored>(self) -> Vec<(String, T)> {
        let prefix = key(T::KEY);
        let mut keys = self.0.keys(&prefix);
        keys.retain(|key| id_in_key(T::KEY, key).is_some());
        keys.sort_unstable();
        let values = self.0.get_all(&keys).unwrap_or_default();
        let read = |(index, mut id): (usize, String)| {
            id.drain(..prefix.len());
            // Whatever is amiss takes the slow way, which knows what to do about it.
            let quick = values.get(index).and_then(|stored| decode(&id, stored));
            let value = quick.or_else(|| self.get(&id))?;
            Some((id, value))
        };
        keys.into_iter().enumerate().filter_map(read).collect()
    }

    /// The ids of a kind's values, in order.
    pub(crate) fn ids<T: Stored>(self) -> Vec<String> {
        let mut ids = self.ids_after(T::KEY);
        ids.sort_unstable();
        ids
    }

    /// What follows this in each name that starts with it, in any order.
    pub(crate) fn ids_after(self, kind: &str) -> Vec<String> {
        let prefix = key(kind);
        let mut ids = self.0.keys(&prefix);
        for id in &mut ids {
            id.drain(..prefix.len());
        }
        ids
    }

    /// Whether anything is stored there, even if it cannot be read.
    pub(crate) fn has<T: Stored>(self, id: &str) -> bool {
        self.raw(&name::<T>(id)).is_some()
    }

    /// Saves a value, dropping the oldest of what may be dropped if that makes room. If there is
    /// none even so, the value holds for this visit only.
    pub(crate) fn put<T: Stored>(self, id: &str, value: &T) -> Result<(), StoreError> {
        self.write_named(&name::<T>(id), T::VERSION, &value.to_stored())
    }

    /// Forgets a value, unless a newer version wrote it.
    pub(crate) fn delete<T: Stored>(self, id: &str) {
        self.remove_named(&name::<T>(id), T::VERSION);
    }

    /// Forgets everything of ours, and nothing of any other app on the same host.
    pub fn erase(self) {
        self.0.keys(PREFIX).iter().for_each(|key| self.0.remove(key));
    }

    /// `decode` is given the value as it is stored, with its version.
    pub(crate) fn read_named<T>(
        self,
        name: &str,
        version: u32,
        decode: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let stored = self.raw(name).filter(|stored| !is_newer(stored, version))?;
        let value = decode(&stored);
        if value.is_none() {
            self.set_aside(name, &stored);
        }
        value
    }

    pub(crate) fn write_named(
        self,
        name: &str,
        version: u32,
        text: &str,
    ) -> Result<(), StoreError> {
        if self.raw(name).is_some_and(|stored| is_newer(&stored, version)) {
            return Err(StoreError::Newer);
        }
        self.write_or_hold(name, &format!("{version}|{text}"))
    }

    pub(crate) fn remove_named(self, name: &str, version: u32) {
        if !self.raw(name).is_some_and(|stored| is_newer(&stored, version)) {
            self.0.remove(&key(name));
        }
    }

    /// A value as it is stored, with its version.
    pub(super) fn raw(self, name: &str) -> Option<String> {
        self.0.get(&key(name))
    }

    pub(super) fn set_raw(self, name: &str, stored: &str) -> Result<(), StoreError> {
        self.0.set(&key(name), stored)
    }

    fn write_or_hold(self, name: &str, stored: &str) -> Result<(), StoreError> {
        Room::new(self).write(name, stored).inspect_err(|_| self.0.hold(&key(name), stored))
    }

    fn set_aside(self, name: &str, stored: &str) {
        let mut refuge = [SET_ASIDE, name].concat();
        while self.raw(&refuge).is_some_and(|earlier| earlier != stored) {
            refuge.push('+');
        }
        if self.write_or_hold(&refuge, stored).is_ok() {
            self.0.remove(&key(name));
        }
    }
}

/// What follows a kind's name in one of the backend's keys, if the key is of that kind.
pub fn id_in_key<'a>(kind: &str, key: &'a str) -> Option<&'a str> {
    kinds::id_in(kind, key.strip_prefix(PREFIX)?)
}

/// The backend's key for a value.
pub fn key_of<T: Stored>(id: &str) -> String {
    key(&name::<T>(id))
}

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}

fn name<T: Stored>(id: &str) -> String {
    [T::KEY, id].concat()
}

pub fn decode<T: Stored>(id: &str, stored: &str) -> Option<T> {
    match split_version(stored)? {
        (version, text) if version == T::VERSION => T::from_stored(id, text),
        (version, text) if version < T::VERSION => T::from_older(version, id, text),
        _ => None,
    }
}

/// The version of a stored value, and its text.
pub fn split_version(stored: &str) -> Option<(u32, &str)> {
    let (version, text) = stored.split_once('|')?;
    Some((version.parse().ok()?, text))
}

fn is_newer(stored: &str, ours: u32) -> bool {
    split_version(stored).is_some_and(|(version, _)| version > ours)
}
