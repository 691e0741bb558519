use super::{Store, StoreError, Stored};

/// A player's name: short, and on one line. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player(pub(super) String);

impl Player {
    /// The most characters in a name.
    pub const LONGEST: usize = 30;

    /// What fits of this text.
    pub fn new(text: &str) -> Self {
        let name: String =
            text.trim().chars().filter(|c| !c.is_control()).take(Self::LONGEST).collect();
        Self(name.trim_end().into())
    }

    /// Whoever last gave their name on this device.
    pub fn current(store: Store) -> Self {
        store.get("").unwrap_or_default()
    }

    /// Makes this the [current](Self::current) player.
    ///
    /// # Errors
    /// As [`Store::write`].
    pub fn make_current(&self, store: Store) -> Result<(), StoreError> {
        store.put("", self)
    }

    /// The name, or `nameless` if there is none.
    pub fn or<'a>(&'a self, nameless: &'a str) -> &'a str {
        if self.0.is_empty() { nameless } else { &self.0 }
    }
}

impl Stored for Player {
    const KEY: &str = "player";

    fn from_stored(_id: &str, name: &str) -> Option<Self> {
        Some(Self::new(name))
    }

    fn to_stored(&self) -> String {
        self.0.clone()
    }
}
