//! Versioned values under the `recess:` prefix; `docs/formats.md` lists the keys.

const PREFIX: &str = "recess:";
const VERSION: u32 = 1;

/// Why something could not be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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

    /// Forgets a key.
    fn remove(&self, key: &str);
}

/// The app's view of a [`Backend`].
#[derive(Clone, Copy)]
pub struct Store<'a>(pub &'a dyn Backend);

impl Store<'_> {
    /// Reads a value. A newer one is left alone; a damaged one is set aside, so saving goes on.
    pub fn read<T>(self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let stored = self.0.get(&key(name)).filter(|stored| !is_newer(stored))?;
        let value = split(stored.as_str()).and_then(|(_, payload)| parse(payload));
        if value.is_none() {
            self.set_aside(name, &stored);
        }
        value
    }

    /// Saves a value.
    ///
    /// # Errors
    /// If there is no room, or a newer version has written there.
    pub fn write(self, name: &str, payload: &str) -> Result<(), StoreError> {
        if self.0.get(&key(name)).is_some_and(|stored| is_newer(&stored)) {
            return Err(StoreError::Newer);
        }
        self.0.set(&key(name), &format!("{VERSION}|{payload}"))
    }

    fn set_aside(self, name: &str, stored: &str) {
        let mut refuge = key(&format!("damaged:{name}"));
        while self.0.get(&refuge).is_some_and(|earlier| earlier != stored) {
            refuge.push('+');
        }
        if self.0.set(&refuge, stored).is_ok() {
            self.0.remove(&key(name));
        }
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn split(stored: &str) -> Option<(u32, &str)> {
    let (version, payload) = stored.split_once('|')?;
    Some((version.parse().ok().filter(|&version| version > 0)?, payload))
}

fn is_newer(stored: &str) -> bool {
    split(stored).is_some_and(|(version, _)| version > VERSION)
}
