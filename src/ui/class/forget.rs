//! Deletes a pupil or a class with all that is theirs on this device, and offers to put it back.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::database::Unavailable;
use crate::records::class::{Class, Filed, Owner, Pupil};
use crate::records::lists::HandIn;
use crate::records::{Player, Profile};
use crate::ui::components::{Complaint, Toast};
use crate::ui::context::{Filing, Storage, use_filing, use_storage};
use crate::ui::messages::t;
use crate::ui::results::drop_links;

#[derive(Clone, Copy)]
pub struct Forget {
    device: Storage,
    filing: Filing,
    toast: Toast,
    complaint: Complaint,
    /// The database takes a moment, in which a second press must do nothing.
    is_busy: StoredValue<bool>,
}

pub fn use_forget(complaint: Complaint) -> Forget {
    let device = use_storage().whole_device();
    Forget {
        device,
        filing: use_filing(),
        toast: expect_context(),
        complaint,
        is_busy: StoredValue::new(false),
    }
}

impl Forget {
    pub fn class(self, class: Class, name: String) {
        spawn_local(async move {
            let delete = || {
                self.erase(&class.pupils);
                self.device.store().delete::<Class>(&class.id);
            };
            self.run(&class, |_| true, delete, t!("list-deleted", name = name)).await;
        });
    }

    pub fn pupil(self, class: Class, pupil: Pupil) {
        spawn_local(async move {
            let delete = || {
                self.erase(std::slice::from_ref(&pupil));
                let mut smaller = class.clone();
                smaller.pupils.retain(|other| other.id != pupil.id);
                self.device.save(&class.id, &smaller);
            };
            let is_theirs = |filed: &Filed| match filed.owner {
                Owner::Pupil(id) => id == pupil.id,
                _ => filed.result.name == Player::new(&pupil.name),
            };
            self.run(&class, is_theirs, delete, t!("list-deleted", name = pupil.name)).await;
        });
    }

    fn erase(self, pupils: &[Pupil]) {
        let (store, waiting) = (self.device.store(), HandIn::waiting(self.device.store()));
        for pupil in pupils {
            pupil.profile().erase(store);
            let theirs = waiting.iter().filter(|(id, report)| match HandIn::profile_of(id) {
                typed if typed.is_first() => report.pupil == Player::new(&pupil.name),
                profile => profile == pupil.profile(),
            });
            theirs.for_each(|(id, _)| self.device.save(id, &HandIn::Done));
            if store.get("") == Some(pupil.profile()) {
                store.delete::<Profile>("");
            }
        }
    }

    async fn run(
        self,
        class: &Class,
        is_theirs: impl Fn(&Filed) -> bool,
        delete: impl FnOnce(),
        news: String,
    ) {
        if self.is_busy.try_update_value(|it| std::mem::replace(it, true)) != Some(false) {
            return;
        }
        let take_marks = async {
            let (mut marks, _) = self.filing.of_class(&class.id).await?;
            marks.retain(is_theirs);
            self.filing.replace(&marks, &[]).await.map(|()| marks)
        };
        let complain = move |_: Unavailable| self.complaint.set(Some(t!("markbook-unavailable")));
        let taken = take_marks.await.map_err(complain);
        self.is_busy.try_set_value(false);
        let Ok(marks) = taken else { return };
        self.device.undoably(|| {
            delete();
            drop_links(self.device, marks.iter());
        });
        let undo = self.device.take_undo();
        if !self.device.profile().is_first() && self.device.pupil().is_none() {
            self.device.switch_to(Profile::default());
        }
        self.toast.discarded(news, move || {
            undo();
            let marks = marks.clone();
            spawn_local(
                async move { self.filing.replace(&[], &marks).await.unwrap_or_else(complain) },
            );
        });
    }
}
