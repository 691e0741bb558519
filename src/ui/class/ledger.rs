//! The markbook of the class that is in use, kept up with what is filed in any tab.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::database::Unavailable;
use crate::browser::intl;
use crate::records::class::{Filed, LastFiling, Markbook, MarksFrom};
use crate::ui::components::Complaint;
use crate::ui::context::{Classes, Filing, use_changes, use_classes, use_filing, use_storage};
use crate::ui::messages::t;
use crate::ui::results::collect_for_markbook;

#[derive(Clone, Copy)]
pub struct Ledger {
    pub classes: Classes,
    pub complaint: Complaint,
    pub from: RwSignal<MarksFrom>,
    /// Nothing until the database has answered.
    pub open: Memo<Option<Result<OpenBook, Unavailable>>>,
    filing: Filing,
}

#[derive(Clone, Default, PartialEq)]
pub struct OpenBook {
    pub book: Arc<Markbook>,
    /// The results that it names by their places.
    pub filed: Arc<Vec<Filed>>,
    /// How many others are damaged, or were written by a newer version.
    pub unread: usize,
}

impl Ledger {
    pub fn provide() -> Self {
        let (storage, classes, filing) = (use_storage(), use_classes(), use_filing());
        let (from, changes) = (RwSignal::new(MarksFrom::TestIfAny), use_changes::<LastFiling>());
        let class_id = Memo::new(move |_| classes.in_use.read().id.clone());
        let filed = LocalResource::new(move || {
            let class = changes.with(|_| class_id.get());
            async move {
                let (filed, unread) = filing.of_class(&class).await?;
                Ok((class, Arc::new(filed), unread))
            }
        });
        let open = Memo::new(move |_| {
            let (class, filed, unread) = match filed.get()? {
                Ok(read) => read,
                Err(error) => return Some(Err(error)),
            };
            let in_use = classes.in_use.read();
            (in_use.id == class).then(|| {
                let mut book = Markbook::new(&in_use, &filed, from.get());
                if in_use.pupils.is_empty() {
                    let order = intl::name_order();
                    book.rows.sort_by(|one, other| order(&one.pupil.name, &other.pupil.name));
                }
                Ok(OpenBook { book: Arc::new(book), filed, unread })
            })
        });
        let ledger = Self { classes, complaint: Complaint::default(), from, open, filing };
        spawn_local(async move { ledger.report(collect_for_markbook(storage, filing).await) });
        provide_context(ledger);
        ledger
    }

    /// As it stands. This is followed like a signal.
    pub fn get(self) -> OpenBook {
        self.open.get().and_then(Result::ok).unwrap_or_default()
    }

    pub fn replace(self, old: Vec<Filed>, new: Vec<Filed>) {
        spawn_local(async move { self.report(self.filing.replace(&old, &new).await) });
    }

    fn report(self, result: Result<(), Unavailable>) {
        self.complaint.set(result.err().map(|_| t!("markbook-unavailable")));
    }
}
