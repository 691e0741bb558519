//! Versioned values under the `recess:` prefix; `docs/formats.md` lists the keys.

mod kinds;
#[cfg(test)]
mod memory;
mod stored;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub use kinds::Kind;
#[cfg(test)]
pub use memory::MemoryStorage;
pub use stored::{Merge, Stored};

const PREFIX: &str = "recess:";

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

/// The names and earlier values of what has been changed, the first change first.
pub(super) type Undo = Vec<(String, Option<String>)>;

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
        keys.retain(|key| kinds::id_in(T::KEY, &key[PREFIX.len()..]).is_some());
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
        let (stored, mut undo) = (format!("{version}|{text}"), Undo::new());
        self.squeeze_in(name, &stored, &mut undo).inspect_err(|_| {
            self.roll_back(undo);
            self.0.hold(&key(name), &stored);
        })
    }

    pub(crate) fn remove_named(self, name: &str, version: u32) {
        if !self.raw(name).is_some_and(|stored| is_newer(&stored, version)) {
            self.0.remove(&key(name));
        }
    }

    /// The names that start with this, in any order.
    pub(super) fn names(self, prefix: &str) -> Vec<String> {
        let mut names = self.0.keys(&key(prefix));
        for name in &mut names {
            name.drain(..PREFIX.len());
        }
        names
    }

    /// A value as it is stored, with its version.
    pub(super) fn raw(self, name: &str) -> Option<String> {
        self.0.get(&key(name))
    }

    pub(super) fn set_raw(self, name: &str, stored: &str) -> Result<(), StoreError> {
        self.0.set(&key(name), stored)
    }

    /// Like [`Self::set_raw`], but drops what it may for room, and notes each in `undo`.
    pub(super) fn squeeze_in(
        self,
        name: &str,
        stored: &str,
        undo: &mut Undo,
    ) -> Result<(), StoreError> {
        if self.set_raw(name, stored).is_ok() {
            return Ok(());
        }
        let mut droppable = BinaryHeap::new();
        for &(prefix, version) in kinds::DROPPABLE.iter().flatten() {
            let by_age = |name: String| Reverse((name[prefix.len()..].to_owned(), name, version));
            droppable.extend(self.names(prefix).into_iter().map(by_age));
        }
        while let Some(Reverse((_, oldest, version))) = droppable.pop() {
            undo.push((oldest.clone(), self.raw(&oldest)));
            self.remove_named(&oldest, version);
            if self.set_raw(name, stored).is_ok() {
                return Ok(());
            }
        }
        Err(StoreError::Full)
    }

    pub(super) fn roll_back(self, undo: Undo) {
        for (name, earlier) in undo.into_iter().rev() {
            match earlier {
                Some(stored) if self.set_raw(&name, &stored).is_ok() => {}
                Some(stored) => self.0.hold(&key(&name), &stored),
                None => self.0.remove(&key(&name)),
            }
        }
    }

    fn set_aside(self, name: &str, stored: &str) {
        let mut refuge = format!("damaged:{name}");
        while self.raw(&refuge).is_some_and(|earlier| earlier != stored) {
            refuge.push('+');
        }
        if self.squeeze_in(&refuge, stored, &mut Undo::new()).is_ok() {
            self.0.remove(&key(name));
        }
    }
}

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}

fn name<T: Stored>(id: &str) -> String {
    [T::KEY, id].concat()
}

fn decode<T: Stored>(id: &str, stored: &str) -> Option<T> {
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
