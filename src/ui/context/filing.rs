//! What lies in the browser's database: the markbook's results, under keys like any others, and the archive.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::storage::{Storage, use_storage};
use crate::browser::database::{self, Change, Unavailable};
use crate::browser::{calendar, fresh_seed};
use crate::records::archive::{LastVolume, VOLUME, WithArchive};
use crate::records::class::{Class, Filed, LastFiling, Owner, WithMarkbook};
use crate::records::lists::PupilResult;
use crate::records::{Backend, MemoryStorage, Profile, Store, key_of};

#[derive(Clone, Copy)]
pub struct Filing(Storage);

pub fn use_filing() -> Filing {
    Filing(use_storage().whole_device())
}

impl Filing {
    /// A class's results in the order received, and how many more could not be read.
    pub async fn of_class(self, class: &str) -> Result<(Vec<Filed>, usize), Unavailable> {
        let values = self.read(&format!("{class}/")).await?;
        let (count, memory) = (values.len(), MemoryStorage::holding(values));
        let mut filed: Vec<Filed> = Store(&memory).get_all().into_iter().map(|it| it.1).collect();
        filed.sort_by_key(|it| (it.received.millis, it.turn));
        let unread = count - filed.len();
        Ok((filed, unread))
    }

    /// Adds those that are in no class's markbook yet.
    pub async fn add(self, results: Vec<PupilResult>) -> Result<(), Unavailable> {
        if results.is_empty() {
            return Ok(());
        }
        let keys = database::keys(&key_of::<Filed>("")).await?;
        let mut known: HashSet<String> =
            keys.iter().filter_map(|key| Some(key.rsplit_once('/')?.1.into())).collect();
        let new: Vec<_> = results.into_iter().filter(|it| known.insert(Filed::id_of(it))).collect();
        if new.is_empty() {
            return Ok(());
        }
        let in_use = self.0.class_in_use().unwrap_or_else(|| self.0.add_class());
        let (classes, now) = (Class::load_all(self.0.store()), calendar::now());
        let file = |(result, turn)| Filed::new(result, &in_use, &classes, now, turn);
        self.0.ask_to_persist();
        self.replace(&[], &new.into_iter().zip(keys.len()..).map(file).collect::<Vec<_>>()).await
    }

    /// Adds what pupils played in their profiles here, each under that pupil in their own class.
    pub async fn add_played(self, results: Vec<(Profile, PupilResult)>) -> Result<(), Unavailable> {
        let (classes, received) = (Class::load_all(self.0.store()), calendar::now());
        let file = |((profile, result), turn)| {
            let (pupil, class) = Class::seat_of(&classes, &profile)?;
            let (class, owner) = (class.id.clone(), Owner::Pupil(pupil.id));
            Some(Filed { class, owner, received, turn, result })
        };
        let mut new: Vec<Filed> = results.into_iter().zip(0..).filter_map(file).collect();
        if !new.is_empty() {
            let mut known: HashSet<String> =
                database::keys(&key_of::<Filed>("")).await?.into_iter().collect();
            new.retain(|filed| known.insert(key_of::<Filed>(&filed.stored_id())));
        }
        self.replace(&[], &new).await
    }

    /// Those that this class lacks and another has, each once, with the id of that other.
    pub async fn held_elsewhere(
        self,
        class: &str,
        results: Vec<PupilResult>,
    ) -> Result<Vec<(String, PupilResult)>, Unavailable> {
        let start = key_of::<Filed>("");
        let keys = if results.is_empty() { Vec::new() } else { database::keys(&start).await? };
        let places = keys.iter().filter_map(|key| key.strip_prefix(&start)?.split_once('/'));
        let (own, others): (Vec<_>, Vec<_>) = places.partition(|&(holder, _)| holder == class);
        let mut holders: HashMap<_, _> =
            others.into_iter().map(|(holder, id)| (id, holder)).collect();
        for (_, id) in own {
            holders.remove(id);
        }
        let held = |result| Some((holders.remove(Filed::id_of(&result).as_str())?.into(), result));
        Ok(results.into_iter().filter_map(held).collect())
    }

    /// These results, as a class has them.
    pub async fn find(
        self,
        class: &str,
        results: &[PupilResult],
    ) -> Result<Vec<Filed>, Unavailable> {
        let ids: HashSet<String> = results.iter().map(Filed::id_of).collect();
        let (mut filed, _) = self.of_class(class).await?;
        filed.retain(|it| ids.contains(&Filed::id_of(&it.result)));
        Ok(filed)
    }

    /// Takes some out and puts others in, or does neither.
    pub async fn replace(self, old: &[Filed], new: &[Filed]) -> Result<(), Unavailable> {
        let memory = MemoryStorage::default();
        for filed in new {
            Store(&memory).put(&filed.stored_id(), filed).map_err(|_| Unavailable)?;
        }
        let gone = old.iter().map(|filed| (key_of::<Filed>(&filed.stored_id()), None));
        let added = memory.into_values().into_iter().map(|(key, value)| (key, Some(value)));
        self.write(&gone.chain(added).collect::<Vec<_>>()).await
    }

    /// An earlier release imports a markbook into `localStorage`, as it does all that it does not know.
    pub async fn take_strays(self) -> Result<(), Unavailable> {
        let keys = self.0.keys(&key_of::<Filed>(""));
        self.write(&keys.iter().map(|key| (key.clone(), self.0.get(key))).collect::<Vec<_>>())
            .await?;
        for key in keys {
            self.0.remove(&key);
        }
        Ok(())
    }

    /// Does something with all that this device holds, as one store. If the database refuses what
    /// that changes, the rest is taken back too.
    pub async fn with_everything<T>(self, work: impl FnOnce(Store) -> T) -> Result<T, Unavailable> {
        self.take_strays().await?;
        let before: BTreeMap<_, _> = self.read("").await?.into_iter().collect();
        let volumes =
            if self.0.last_volume().is_some() { database::read(VOLUME).await? } else { Vec::new() };
        let rest = WithArchive::new(&self.0, &volumes);
        let both = WithMarkbook { rest: &rest, marks: MemoryStorage::holding(before.clone()) };
        let outcome = self.0.undoably(|| work(Store(&both)));
        let (undo, after) = (self.0.take_undo(), both.marks.into_values());
        let keys = before.keys().chain(after.keys().filter(|&key| !before.contains_key(key)));
        let changed = keys.filter(|&key| before.get(key) != after.get(key));
        let changes: Vec<Change> =
            changed.map(|key| (key.clone(), after.get(key).cloned())).collect();
        let written = async {
            self.archive(rest).await?;
            self.write(&changes).await
        };
        written.await.inspect_err(|_| undo())?;
        Ok(outcome)
    }

    /// Moves old results to the database, if there are very many.
    pub async fn make_room(self) -> Result<(), Unavailable> {
        self.archive(WithArchive::new(&self.0, &[])).await
    }

    async fn archive(self, results: WithArchive<'_>) -> Result<(), Unavailable> {
        let removal = results.into_removal();
        if !removal.volumes.is_empty() {
            let volumes =
                removal.volumes.iter().map(|(key, text)| (key.clone(), Some(text.clone())));
            database::write(&volumes.collect::<Vec<_>>()).await?;
            self.0.save("", &LastVolume(fresh_seed()));
            removal.finish(self.0.store());
        }
        Ok(())
    }

    /// Forgets all that this device holds, or all but the markbook if that cannot be reached.
    pub async fn erase_everything(self) -> Result<(), Unavailable> {
        let erase_marks = async {
            let keys = if self.is_begun() { database::keys("").await? } else { Vec::new() };
            self.write(&keys.into_iter().map(|key| (key, None)).collect::<Vec<_>>()).await
        };
        let outcome = erase_marks.await;
        self.0.store().erase();
        outcome
    }

    /// A device that has never had a markbook or an archive never opens the database.
    fn is_begun(self) -> bool {
        self.0.store().has::<LastFiling>("")
            || self.0.class_in_use().is_some()
            || self.0.last_volume().is_some()
    }

    async fn read(self, start: &str) -> Result<Vec<(String, String)>, Unavailable> {
        if self.is_begun() { database::read(&key_of::<Filed>(start)).await } else { Ok(Vec::new()) }
    }

    async fn write(self, changes: &[Change]) -> Result<(), Unavailable> {
        if !changes.is_empty() {
            database::write(changes).await?;
            self.0.save("", &LastFiling(fresh_seed()));
        }
        Ok(())
    }
}
