//! Keeps what is in the editor for a reload or a later visit, without touching another tab's.

use leptos::prelude::*;

use crate::browser::{calendar, fresh_seed, location};
use crate::records::lists::Draft;
use crate::ui::context::{Storage, use_storage};

/// A longer draft is not worth the replays that it would push out.
const LONGEST_KEPT: usize = 1_000_000;

#[derive(Clone, Copy)]
pub struct DraftKeeper {
    storage: Storage,
    /// The id that the draft is stored under. The browser's history remembers it for this tab.
    id: StoredValue<String>,
    /// Until its first change, a draft that was found here may be another tab's too.
    is_shared: StoredValue<bool>,
    /// Tells of a change to the stored draft that this tab did not make.
    disturbed: Trigger,
}

impl DraftKeeper {
    /// Gives this tab's draft too, or else the latest.
    pub fn new() -> (Self, Draft) {
        let storage = use_storage();
        let found = Draft::find(storage.store(), &location::note().unwrap_or_default());
        let (id, draft) = found.unwrap_or_default();
        let keeper = Self {
            storage,
            id: StoredValue::new(id),
            is_shared: StoredValue::new(true),
            disturbed: Trigger::new(),
        };
        storage.follow::<Draft>(move |id| {
            if *keeper.id.read_value() == id && !storage.store().has::<Draft>(id) {
                keeper.disturbed.notify();
            }
        });
        (keeper, draft)
    }

    pub fn can_keep(draft: &Draft) -> bool {
        draft.text.len() <= LONGEST_KEPT
    }

    /// For an effect, which then runs again if another tab takes the draft away.
    pub fn keep(self, draft: &Draft) {
        self.disturbed.track();
        if draft.text.is_empty() || !Self::can_keep(draft) {
            return self.forget();
        }
        let store = self.storage.store();
        if self.is_shared.get_value() {
            let id = self.id.get_value();
            if Draft::find(store, &id).is_some_and(|found| found.0 == id && found.1 == *draft) {
                return;
            }
            self.forget();
            self.id.set_value(calendar::now().id(fresh_seed()));
            self.is_shared.set_value(false);
            location::leave_note(&self.id.read_value());
        }
        self.storage.save(&self.id.get_value(), draft);
    }

    pub fn forget(self) {
        let id = std::mem::take(&mut *self.id.write_value());
        self.is_shared.set_value(true);
        Draft::delete(self.storage.store(), &id);
    }

    /// A draft that found no room must not take what its list is waiting for.
    pub fn forget_if_held(self) {
        if self.storage.is_held::<Draft>(&self.id.get_value()) {
            self.forget();
        }
    }
}
