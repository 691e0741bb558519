/// A kind of value that the [`Store`](super::Store) keeps. Once it is listed in `kinds.rs`, it is
/// exported, imported, merged and erased with the rest.
pub trait Stored: Sized {
    /// Its name. If there can be many, this ends in a colon and an id follows; if not, the id is
    /// empty.
    const KEY: &'static str;
    /// Raised when its text changes form, so that earlier releases leave it alone.
    const VERSION: u32 = 1;
    const MERGE: Merge<Self> = Merge::KeepOurs;
    /// Whether it gives way when room runs out. If so, its ids must sort by age.
    const MAY_BE_DROPPED: bool = false;
    /// Whether it is the device's. Otherwise each pupil has their own.
    const IS_SHARED: bool = false;
    /// False for what is true only of the browser that stored it.
    const IS_IMPORTED: bool = true;
    /// Whether an import counts it among the finished games.
    const IS_RESULT: bool = false;

    /// Reads what [`Self::to_stored`] wrote. Nothing means that it is damaged.
    fn from_stored(id: &str, text: &str) -> Option<Self>;

    /// Reads what an earlier version wrote.
    fn from_older(_version: u32, _id: &str, _text: &str) -> Option<Self> {
        None
    }

    fn to_stored(&self) -> String;
}

/// What an import does when both devices have a value under one id.
pub enum Merge<T> {
    KeepOurs,
    /// Theirs comes in under another id, if it differs.
    KeepBoth,
    /// Theirs replaces ours if it shows more progress by this measure.
    KeepFurthest(fn(&T) -> u64),
    /// Ours and theirs become one.
    Join(fn(&T, &T) -> T),
}
