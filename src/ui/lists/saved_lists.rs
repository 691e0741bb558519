//! The lists that are kept in this browser.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::{calendar, fresh_seed};
use crate::records::lists::{Assignment, Plan, Terms};
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::t;

/// Each list with its id, the latest made first.
#[derive(Clone, Copy)]
pub struct SavedLists {
    pub lists: RwSignal<Vec<(String, Arc<Assignment>)>>,
    storage: Storage,
}

pub fn new_id() -> String {
    calendar::now().id(fresh_seed())
}

impl SavedLists {
    pub fn new() -> Self {
        let storage = use_storage();
        let lists = Assignment::load_all(storage.store()).into_iter();
        let lists = RwSignal::new(lists.map(|(id, list)| (id, Arc::new(list))).collect());
        let saved = Self { lists, storage };
        storage.follow::<Assignment>(move |id| saved.read_again(id));
        saved
    }

    pub fn get(self, id: &str) -> Option<Arc<Assignment>> {
        self.lists.read().iter().find(|(own, _)| own == id).map(|(_, list)| Arc::clone(list))
    }

    /// Follows one list. It is empty once it has been deleted.
    pub fn follow(self, id: String) -> Memo<Arc<Assignment>> {
        Memo::new(move |_| self.get(&id).unwrap_or_default())
    }

    /// Changes nothing else of a list, whatever another tab has just done to it.
    pub fn set_terms(self, id: &str, terms: Terms, plan: Plan) {
        if let Some(mut set) = self.storage.store().get::<Assignment>(id) {
            (set.list.terms, set.plan) = (terms, plan);
            self.storage.save(id, &set);
        }
    }

    /// Says what came of saving a list.
    pub fn news_of(self, id: &str) -> String {
        self.failure_of(id).unwrap_or_else(|| t!("list-saved", name = self.name_of(id)))
    }

    /// Says that a list was not stored, if it was not.
    pub fn failure_of(self, id: &str) -> Option<String> {
        let is_held = self.storage.is_held::<Assignment>(id);
        is_held.then(|| t!("list-not-stored", name = self.name_of(id)))
    }

    fn name_of(self, id: &str) -> String {
        untrack(|| self.get(id)).unwrap_or_default().list.name.clone()
    }

    fn read_again(self, id: &str) {
        let list = self.storage.store().get(id);
        let mut lists = self.lists.write();
        lists.retain(|(own, _)| own != id);
        let place = lists.partition_point(|(later, _)| later.as_str() > id);
        lists.splice(place..place, list.map(|list| (id.to_owned(), Arc::new(list))));
    }
}
