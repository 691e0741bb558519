//! The teacher's classes, and the pupil who is playing.

use leptos::prelude::*;

use super::storage::{Storage, use_storage};
use crate::browser::{calendar, fresh_seed};
use crate::records::class::{Class, ClassInUse, Pupil};

#[derive(Clone, Copy)]
pub struct Classes {
    pub all: Memo<Vec<Class>>,
    /// Until there is a class, one that is empty and has no id.
    pub in_use: Memo<Class>,
    storage: Storage,
}

/// Follows the stored classes for as long as the calling component lasts.
pub fn use_classes() -> Classes {
    let (storage, changes) = (use_storage(), Trigger::new());
    storage.follow::<Class>(move |_| changes.notify());
    storage.follow::<ClassInUse>(move |_| changes.notify());
    let all = Memo::new(move |_| {
        changes.track();
        Class::load_all(storage.store())
    });
    let in_use = Memo::new(move |_| {
        changes.track();
        storage.class_in_use().unwrap_or_default()
    });
    Classes { all, in_use, storage }
}

impl Classes {
    pub fn choose(self, id: String) {
        self.storage.save("", &ClassInUse(id));
    }

    pub fn add(self) {
        self.choose(self.storage.add_class().id);
    }

    pub fn restore(self, class: &Class) {
        self.storage.save(&class.id, class);
    }

    /// Changes the class that is in use as it is stored now, whatever another tab has just done.
    pub fn change(self, change: impl FnOnce(&mut Class)) {
        let mut class = self.storage.class_in_use().unwrap_or_else(|| self.storage.add_class());
        change(&mut class);
        self.storage.save(&class.id.clone(), &class);
        self.storage.ask_to_persist();
    }
}

impl Storage {
    /// The one that was last chosen, or else the oldest.
    pub fn class_in_use(self) -> Option<Class> {
        let chosen = self.store().get("").and_then(|ClassInUse(id)| self.store().get(&id));
        chosen.or_else(|| Class::load_all(self.store()).into_iter().next())
    }

    pub(super) fn add_class(self) -> Class {
        let class = Class { id: calendar::now().id(fresh_seed()), ..Class::default() };
        self.save(&class.id, &class);
        class
    }

    /// Whose profile this tab is in, with their class.
    pub fn pupil(self) -> Option<(Pupil, Class)> {
        let profile = Some(self.profile()).filter(|profile| !profile.is_first())?;
        let classes = Class::load_all(self.store());
        Class::seat_of(&classes, &profile).map(|(pupil, class)| (pupil.clone(), class.clone()))
    }
}
