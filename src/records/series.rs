use super::{Finished, Launch, Store, StoreError, Stored};

/// The games that make up a series such as a duel, stored under its slot. Its tally follows from
/// their results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// Each followed by a space, in the order played.
    result_ids: String,
}

impl Series {
    /// The results so far, in the order played.
    pub fn results(store: Store, launch: &Launch) -> Vec<Finished> {
        let series: Self = store.get(&launch.slot_id()).unwrap_or_default();
        series.result_ids.split_whitespace().filter_map(|id| Finished::load(store, id)).collect()
    }

    pub(super) fn ids(self) -> Vec<String> {
        self.result_ids.split_whitespace().map(String::from).collect()
    }

    /// Its results stay in the history.
    pub fn start_afresh(store: Store, launch: &Launch) {
        store.delete::<Self>(&launch.slot_id());
    }

    pub(super) fn add(store: Store, launch: &Launch, result_id: &str) -> Result<(), StoreError> {
        let Self { result_ids } = store.get(&launch.slot_id()).unwrap_or_default();
        store.put(&launch.slot_id(), &Self { result_ids: result_ids + result_id + " " })
    }
}

impl Stored for Series {
    const KEY: &str = "series:";

    fn from_stored(_slot: &str, text: &str) -> Option<Self> {
        Some(Self { result_ids: text.into() })
    }

    fn to_stored(&self) -> String {
        self.result_ids.clone()
    }
}
