//! Versioned values under the `recess:` prefix; `docs/formats.md` lists the keys.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const PREFIX: &str = "recess:";
const VERSION: u32 = 1;
/// The only values that are ever dropped to make room. Their names sort by age.
pub(super) const REPLAYS: &str = "replay:";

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
    pub fn read<T>(self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let stored = self.raw(name).filter(|stored| !is_newer(stored))?;
        let value = payload(&stored).and_then(parse);
        if value.is_none() {
            self.set_aside(name, &stored);
        }
        value
    }

    /// Reads every value whose name starts with this, in order of name. `parse` is also given the
    /// rest of the name.
    pub(super) fn read_all<T>(
        self,
        prefix: &str,
        parse: impl Fn(&str, &str) -> Option<T>,
    ) -> Vec<T> {
        let mut keys = self.0.keys(&key(prefix));
        keys.sort_unstable();
        let values = self.0.get_all(&keys).unwrap_or_default();
        let read = |(index, key): (usize, &String)| {
            let name = &key[PREFIX.len()..];
            let parse = |text: &str| parse(&name[prefix.len()..], text);
            // Whatever is amiss takes the slow way, which knows what to do about it.
            values
                .get(index)
                .and_then(|stored| parse(payload(stored)?))
                .or_else(|| self.read(name, parse))
        };
        keys.iter().enumerate().filter_map(read).collect()
    }

    /// Saves a value, dropping the oldest replays if that makes room.
    ///
    /// # Errors
    /// If there is no room, in which case the value holds for this visit only; or if a newer
    /// version has written there.
    pub fn write(self, name: &str, payload: &str) -> Result<(), StoreError> {
        if self.raw(name).is_some_and(|stored| is_newer(&stored)) {
            return Err(StoreError::Newer);
        }
        let (stored, mut undo) = (format!("{VERSION}|{payload}"), Undo::new());
        self.squeeze_in(name, &stored, &mut undo).inspect_err(|_| {
            self.roll_back(undo);
            self.0.hold(&key(name), &stored);
        })
    }

    /// Forgets a value, unless a newer version wrote it.
    pub fn remove(self, name: &str) {
        if !self.raw(name).is_some_and(|stored| is_newer(&stored)) {
            self.0.remove(&key(name));
        }
    }

    /// Forgets everything of ours, and nothing of any other app on the same host.
    pub fn erase(self) {
        self.0.keys(PREFIX).iter().for_each(|key| self.0.remove(key));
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

    /// Like [`Self::set_raw`], but drops replays for room and notes each in `undo`.
    pub(super) fn squeeze_in(
        self,
        name: &str,
        stored: &str,
        undo: &mut Undo,
    ) -> Result<(), StoreError> {
        if self.set_raw(name, stored).is_ok() {
            return Ok(());
        }
        let replays = self.names(REPLAYS).into_iter().map(Reverse);
        let mut replays: BinaryHeap<_> = replays.collect();
        while let Some(Reverse(oldest)) = replays.pop() {
            undo.push((oldest.clone(), self.raw(&oldest)));
            self.remove(&oldest);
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

/// What follows the version, if this build can read it.
pub(super) fn payload(stored: &str) -> Option<&str> {
    split(stored).filter(|&(version, _)| version == VERSION).map(|(_, payload)| payload)
}

fn split(stored: &str) -> Option<(u32, &str)> {
    let (version, payload) = stored.split_once('|')?;
    Some((version.parse().ok()?, payload))
}

fn is_newer(stored: &str) -> bool {
    split(stored).is_some_and(|(version, _)| version > VERSION)
}
