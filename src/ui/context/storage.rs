//! The browser's storage, with memory for whatever it refuses. Every change passes through here,
//! whichever tab made it, so it can be followed and undone.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use js_sys::{Array, Map};
use leptos::prelude::*;

use crate::browser::{calendar, storage};
use crate::records::{
    AskedToPersist, Backend, Profile, SET_ASIDE, Store, StoreError, Stored, Undo, id_in_key, key_of,
};

/// Some browsers put the question of lasting storage to the user, who should not be nagged.
const DAYS_BETWEEN_ASKING: u32 = 7;
/// Where a tab keeps its own choice of pupil.
const CHOSEN: &str = "recess:who";

#[derive(Clone, Copy)]
pub struct Storage {
    inner: StoredValue<Rc<Inner>, LocalStorage>,
    /// Rises with each value that is not stored as it should be.
    troubles: RwSignal<usize>,
    /// Whether it passes over the pupil who is playing, and sees every key as it is stored.
    is_whole_device: bool,
}

/// Is given the id of a value that has changed.
type Follower = dyn Fn(&str);

#[derive(Default)]
struct Inner {
    local: Option<web_sys::Storage>,
    /// Whose values the screens see.
    profile: RefCell<Profile>,
    /// Whether they were chosen in this tab.
    is_chosen: Cell<bool>,
    /// By their keys as they are stored, as are the changes to be undone.
    held: Map,
    /// The stored keys, a line each, if they have been listed in this turn and none has changed since.
    listed: RefCell<Option<String>>,
    is_about_to_retry: Cell<bool>,
    has_met_newer: Cell<bool>,
    /// Each with the key of the kind that it follows.
    followers: RefCell<Vec<(&'static str, Weak<Follower>)>>,
    is_recording: Cell<bool>,
    undo: RefCell<Undo>,
    undos_refused: Cell<usize>,
}

pub fn use_storage() -> Storage {
    expect_context()
}

impl Storage {
    pub fn new() -> Self {
        let inner = Inner { local: storage::local(), ..Inner::default() };
        let troubles = RwSignal::new(inner.local.is_none().into());
        let storage = Self {
            inner: StoredValue::new_local(Rc::new(inner)),
            troubles,
            is_whole_device: false,
        };
        storage::on_change_elsewhere(move |place| storage.changed(place, false)).forget();
        let chosen = storage::for_this_tab().and_then(|tab| tab.get_item(CHOSEN).ok()?);
        storage.inner().is_chosen.set(chosen.is_some());
        let profile = chosen.map(Profile).or_else(|| storage.store().get(""));
        storage.inner().profile.replace(profile.unwrap_or_default());
        storage
    }

    /// The same storage, with every pupil's values in view.
    #[must_use]
    pub fn whole_device(self) -> Self {
        Self { is_whole_device: true, ..self }
    }

    pub fn profile(self) -> Profile {
        self.inner().profile.borrow().clone()
    }

    /// Has this tab's screens see someone else's values. No game may be open.
    pub fn switch_to(self, profile: Profile) {
        let inner = self.inner();
        let _ = storage::for_this_tab().map(|tab| tab.set_item(CHOSEN, &profile.0));
        inner.is_chosen.set(true);
        inner.undo.take();
        inner.profile.replace(profile);
    }

    /// Whether this tab has been told who is playing, and does not just go by the last one.
    pub fn is_profile_chosen(self) -> bool {
        self.inner().is_chosen.get()
    }

    pub fn forget_choice_of_profile(self) {
        let _ = storage::for_this_tab().map(|tab| tab.remove_item(CHOSEN));
        self.inner().is_chosen.set(false);
    }

    pub fn store(&self) -> Store<'_> {
        Store(self)
    }

    /// Stores a value. If it cannot, the banner says so.
    pub fn save<T: Stored>(self, id: &str, value: &T) {
        self.report(self.store().put(id, value));
    }

    /// Has the banner say what became of a write. Lack of room is noticed without this.
    pub fn report(self, result: Result<(), StoreError>) {
        if result == Err(StoreError::Newer) && !self.inner().has_met_newer.replace(true) {
            *self.troubles.write() += 1;
        }
    }

    /// Calls back with the id of each value of a kind that changes, in this tab or another, for as
    /// long as the calling component lasts.
    pub fn follow<T: Stored>(self, changed: impl Fn(&str) + 'static) {
        self.add_follower(T::KEY, Rc::new(changed));
    }

    /// Makes changes that [`Self::take_undo`] can then take back.
    pub fn undoably<T>(self, change: impl FnOnce() -> T) -> T {
        let inner = self.inner();
        inner.undo.take();
        inner.is_recording.set(true);
        let outcome = change();
        inner.is_recording.set(false);
        outcome
    }

    pub fn can_undo(self) -> bool {
        !self.inner().undo.borrow().is_empty()
    }

    /// It refuses once any of the same values has changed again, as it would take that work away too.
    pub fn take_undo(self) -> impl Fn() + Send + Sync {
        let (device, undo) = (self.whole_device(), self.inner().undo.take());
        let values =
            move |undo: &Undo| undo.iter().map(|(key, _)| device.get(key)).collect::<Vec<_>>();
        let left = values(&undo);
        move || {
            if values(&undo) == left {
                device.store().undo(&undo);
            } else {
                self.inner().undos_refused.update(|count| count + 1);
            }
        }
    }

    pub fn undos_refused(self) -> usize {
        self.inner().undos_refused.get()
    }

    /// How often something has gone wrong. This is followed like a signal, which also tells of
    /// something put right.
    pub fn troubles(self) -> usize {
        self.troubles.get()
    }

    pub fn is_blocked(self) -> bool {
        self.inner().local.is_none()
    }

    pub fn is_full(self) -> bool {
        !self.is_blocked() && self.inner().held.size() > 0
    }

    pub fn has_met_newer(self) -> bool {
        self.inner().has_met_newer.get()
    }

    /// Whether a value is only in memory, and will go when the page closes.
    pub fn is_held<T: Stored>(self, id: &str) -> bool {
        self.inner().held.has(&self.place_of(&key_of::<T>(id)).into())
    }

    /// Asks the browser to keep our storage, now that there is something in it worth keeping.
    pub fn ask_to_persist(self) {
        let (today, asked) = (calendar::now().day, self.store().get(""));
        if asked.is_none_or(|AskedToPersist(day)| day.plus(DAYS_BETWEEN_ASKING) <= today) {
            storage::ask_to_persist();
            self.save("", &AskedToPersist(today));
        }
    }

    /// The values under these keys, unless some of what is stored is only held.
    pub(super) fn values_of(self, keys: &[String]) -> Option<Vec<String>> {
        let (inner, places) = (self.inner(), keys.iter().map(|key| self.place_of(key)));
        let local = inner.local.as_ref().filter(|_| inner.held.size() == 0)?;
        storage::get_all(local, &places.collect::<Vec<_>>())
    }

    fn place_of(self, key: &str) -> String {
        if self.is_whole_device { key.into() } else { self.inner().profile.borrow().place_of(key) }
    }

    fn inner(self) -> Rc<Inner> {
        self.inner.get_value()
    }

    fn add_follower(self, kind: &'static str, follower: Rc<Follower>) {
        let inner = self.inner();
        let mut followers = inner.followers.borrow_mut();
        followers.retain(|(_, earlier)| earlier.strong_count() > 0);
        followers.push((kind, Rc::downgrade(&follower)));
        StoredValue::new_local(follower);
    }

    fn record_undo(self, place: &str) {
        let inner = self.inner();
        if inner.is_recording.get() {
            inner.undo.borrow_mut().push((place.into(), self.whole_device().get(place)));
        }
    }

    fn changed(self, place: &str, is_held: bool) {
        let inner = self.inner();
        inner.listed.take();
        if !is_held && inner.held.delete(&place.into()) {
            self.troubles.notify();
        }
        // Once this write's own making of room is over.
        if !is_held && self.is_full() && !inner.is_about_to_retry.replace(true) {
            queue_microtask(move || self.whole_device().store_what_is_held());
        }
        let Some(key) = inner.profile.borrow().key_at(place) else { return };
        let followers = inner.followers.borrow().clone();
        for (kind, follower) in followers {
            if let Some((id, follower)) = id_in_key(kind, &key).zip(follower.upgrade()) {
                untrack(|| follower(id));
            }
        }
    }

    fn store_what_is_held(self) {
        for key in self.held_keys().lines() {
            let _ = self.get(key).map(|value| self.set(key, &value));
        }
        self.inner().is_about_to_retry.set(false);
    }

    /// One to a line, the longest held first.
    fn held_keys(self) -> String {
        Array::from(&self.inner().held.keys()).join("\n").into()
    }
}

impl Backend for Storage {
    fn get(&self, key: &str) -> Option<String> {
        let (inner, place) = (self.inner(), self.place_of(key));
        let held = inner.held.get(&place.as_str().into()).as_string();
        held.or_else(|| inner.local.as_ref()?.get_item(&place).ok()?)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let (inner, place) = (self.inner(), self.place_of(key));
        self.record_undo(&place);
        match &inner.local {
            Some(local) => local.set_item(&place, value).map_err(|_| StoreError::Full)?,
            None => drop(inner.held.set(&place.as_str().into(), &value.into())),
        }
        if id_in_key(SET_ASIDE, key).is_some() {
            *self.troubles.write() += 1;
        }
        self.changed(&place, inner.local.is_none());
        Ok(())
    }

    fn hold(&self, key: &str, value: &str) {
        let (held, place) = (&self.inner().held, self.place_of(key));
        if !held.has(&place.as_str().into()) {
            *self.troubles.write() += 1;
        }
        held.set(&place.as_str().into(), &value.into());
        self.changed(&place, true);
    }

    fn remove(&self, key: &str) {
        let place = self.place_of(key);
        self.record_undo(&place);
        if let Some(local) = &self.inner().local {
            let _ = local.remove_item(&place);
        }
        self.changed(&place, false);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let (inner, held_keys, start) = (self.inner(), self.held_keys(), self.place_of(prefix));
        let mut listed = inner.listed.borrow_mut();
        let stored = listed.get_or_insert_with(|| {
            let storage = *self;
            queue_microtask(move || drop(storage.inner().listed.take()));
            inner.local.as_ref().map(storage::key_lines).unwrap_or_default()
        });
        let is_only_stored = |&key: &&str| held_keys.is_empty() || !inner.held.has(&key.into());
        let places = stored.lines().filter(is_only_stored).chain(held_keys.lines());
        places.filter_map(|place| Some([prefix, place.strip_prefix(&start)?].concat())).collect()
    }
}
