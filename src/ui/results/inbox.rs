//! The text in which result links gather, and from which they go into the markbook.

use std::collections::HashSet;

use leptos::prelude::*;

use crate::browser::calendar;
use crate::browser::database::Unavailable;
use crate::records::class::{Class, Filed};
use crate::records::lists::{
    Checked, ClassResults, HandIn, PupilResult, Received, Report, ResultsDraft,
};
use crate::records::{FormatError, Route};
use crate::ui::context::{Filing, Storage, use_storage};

/// After this, a link that is in the markbook leaves the text, which could not hold a year of them.
const DAYS_IN_THE_INBOX: u32 = 7;

#[derive(Clone, Copy)]
pub struct Inbox {
    pub pasted: RwSignal<ResultsDraft>,
    pub results: Memo<ClassResults>,
    storage: Storage,
}

impl Inbox {
    pub fn new() -> Self {
        let (storage, checked) = (use_storage(), StoredValue::new(Checked::default()));
        let pasted = RwSignal::new(stored(storage));
        storage.follow::<ResultsDraft>(move |_| pasted.set(stored(storage)));
        let results =
            Memo::new(move |_| ClassResults::read(&pasted.read().0, &mut checked.write_value()));
        Self { pasted, results, storage }
    }

    /// Another tab may have added a link that this one has yet to hear of.
    pub fn type_over(self, text: String) {
        let whole = ResultsDraft(text)
            .with_lines_added(&self.pasted.get_untracked(), &stored(self.storage));
        self.keep(whole);
    }

    /// Adds a link, unless it is here already or cannot be read. Gives what it holds.
    pub fn add(self, token: &str) -> Result<Vec<PupilResult>, FormatError> {
        let (received, pasted) = (Received::read(token)?, stored(self.storage));
        if !pasted.0.contains(token) {
            let link = ResultsDraft(Route::Report(token.into()).to_string());
            self.keep(pasted.with_lines_added(&ResultsDraft::default(), &link));
        }
        Ok(received.results)
    }

    pub fn keep(self, pasted: ResultsDraft) {
        keep(self.storage, &pasted);
        self.pasted.try_set(pasted);
    }

    /// Takes out the links that have long been in the markbook.
    pub async fn drop_old_links(self, filing: Filing) {
        let today = calendar::now().day;
        let has_links = self.results.try_with_untracked(|it| !it.found.is_empty()) == Some(true);
        for class in Class::load_all(self.storage.store()).into_iter().filter(|_| has_links) {
            let (filed, _) = filing.of_class(&class.id).await.unwrap_or_default();
            let is_old = |it: &&Filed| it.received.day.plus(DAYS_IN_THE_INBOX) <= today;
            drop_links(self.storage, filed.iter().filter(is_old));
        }
    }
}

/// Takes out each line that is nothing but a link to some of these.
pub fn drop_links<'a>(storage: Storage, filed: impl Iterator<Item = &'a Filed>) {
    let ids: HashSet<String> = filed.map(|it| Filed::id_of(&it.result)).collect();
    let is_theirs = |line: &str| {
        let is_alone =
            |token: &String| line.ends_with(token) && !line.contains(char::is_whitespace);
        let received =
            Received::token_in(line).filter(is_alone).and_then(|it| Received::read(&it).ok());
        received.is_some_and(|it| it.results.iter().all(|it| ids.contains(&Filed::id_of(it))))
    };
    let before = stored(storage);
    let lines =
        before.0.split_inclusive('\n').filter(|line| ids.is_empty() || !is_theirs(line.trim()));
    let after = ResultsDraft(lines.collect());
    if after != before {
        keep(storage, &after);
    }
}

fn keep(storage: Storage, pasted: &ResultsDraft) {
    if pasted.0.is_empty() {
        storage.store().delete::<ResultsDraft>("");
    } else {
        storage.save("", pasted);
    }
}

fn stored(storage: Storage) -> ResultsDraft {
    storage.store().get("").unwrap_or_default()
}

/// Files whatever results are elsewhere on this device: pasted, or played here under a name.
pub async fn collect_for_markbook(storage: Storage, filing: Filing) -> Result<(), Unavailable> {
    filing.take_strays().await?;
    let pasted = ClassResults::read(&stored(storage).0, &mut Checked::default());
    let marked = |(id, report): (String, Report)| {
        let result = report.mark().ok().filter(|it| !it.name.or("").is_empty())?;
        Some((HandIn::profile_of(&id), result.sorted()))
    };
    let played = HandIn::waiting(storage.store()).into_iter().filter_map(marked);
    let (typed, known): (Vec<_>, Vec<_>) = played.partition(|(profile, _)| profile.is_first());
    filing.add_played(known).await?;
    filing.add(pasted.results().cloned().chain(typed.into_iter().map(|it| it.1)).collect()).await
}
