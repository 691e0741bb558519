//! Old results, which leave `localStorage` for the database once there are very many.
//!
//! They lie there in volumes that are only ever added, and a result is taken out of `localStorage`
//! only once its volume is written. So a second tab or a closed one can double a result, which
//! [`History::with_older`] undoes, but cannot lose one.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use super::History;
use crate::records::store::{Room, decode};
use crate::records::token::checksum;
use crate::records::{
    Backend, Finished, MemoryStorage, SavedGame, Series, Store, StoreError, Stored, id_in_key,
    key_of,
};

/// Results move once there are this many loose ones, and the latest so many stay.
pub const MOST_LOOSE: usize = 12_000;
const LATEST: usize = 10_000;
const IN_A_VOLUME: usize = 2_000;
/// How each volume's key in the database begins.
pub const VOLUME: &str = "recess:volume:";

/// A number that is new whenever a volume is added. A device without one has no volumes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LastVolume(pub u32);

impl Stored for LastVolume {
    const KEY: &str = "last-volume";
    const IS_IMPORTED: bool = false;

    fn from_stored(_id: &str, text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    fn to_stored(&self) -> String {
        self.0.to_string()
    }
}

/// A volume has a line for each result: its id, a space, and its value as it was stored.
fn lines(volumes: &[(String, String)]) -> impl Iterator<Item = (&str, &str)> {
    volumes.iter().flat_map(|(_, text)| text.lines()).filter_map(|line| line.split_once(' '))
}

impl History {
    pub(crate) fn of_volumes(volumes: &[(String, String)]) -> Self {
        Self(lines(volumes).filter_map(|(id, stored)| decode(id, stored)).collect())
    }

    /// Where both have a result, this one's stays.
    #[must_use]
    pub(crate) fn with_older(mut self, older: &Self) -> Self {
        self.0.extend_from_slice(&older.0);
        self.0.sort_by(|one, other| one.id.cmp(&other.id));
        self.0.dedup_by(|one, other| one.id == other.id);
        self
    }
}

/// A store and its volumes as one backend, for the export, the import and the moving itself.
pub struct WithArchive<'a> {
    rest: &'a dyn Backend,
    filed: MemoryStorage,
    /// The new results that found the store crowded.
    spilled: MemoryStorage,
    loose: Cell<usize>,
}

/// What is to be done to an archive: first write these volumes, and then [finish](Self::finish).
pub struct Removal {
    pub volumes: Vec<(String, String)>,
    ids: Vec<String>,
}

impl<'a> WithArchive<'a> {
    pub fn new(rest: &'a dyn Backend, volumes: &[(String, String)]) -> Self {
        let filed = lines(volumes).map(|(id, stored)| (key_of::<Finished>(id), stored.into()));
        let loose = Cell::new(Store(rest).ids_after(Finished::KEY).len());
        Self {
            rest,
            filed: MemoryStorage::holding(filed),
            spilled: MemoryStorage::default(),
            loose,
        }
    }

    /// Brings into the store whatever must be at hand, and says what else is to leave.
    pub fn into_removal(self) -> Removal {
        let (store, spilled) = (Store(self.rest), self.spilled.into_values());
        if spilled.is_empty() && self.loose.get() < MOST_LOOSE {
            return Removal { volumes: Vec::new(), ids: Vec::new() };
        }
        let arrivals = spilled
            .iter()
            .filter_map(|(key, stored)| decode(id_in_key(Finished::KEY, key)?, stored));
        let all = History::load(store).with_older(&History(arrivals.collect()));
        let (needed, mut ids, mut lines) = (needed(store, &all), Vec::new(), Vec::new());
        let mut room = Room::new(store);
        for result in &all.0 {
            let key = key_of::<Finished>(&result.id);
            let mut bring =
                |stored: &String| room.write_alone(&[Finished::KEY, &result.id].concat(), stored);
            let stays = needed.contains(&result.id) && spilled.get(&key).is_none_or(&mut bring);
            if !stays
                && let Some(stored) = spilled.get(&key).cloned().or_else(|| self.rest.get(&key))
            {
                lines.push(format!("{} {stored}\n", result.id));
                ids.push(result.id.clone());
            }
        }
        let volume = |lines: &[String]| {
            let text = lines.concat();
            (
                format!(
                    "{VOLUME}{}-{}",
                    text.split(' ').next().unwrap_or_default(),
                    checksum(text.bytes())
                ),
                text,
            )
        };
        Removal { volumes: lines.chunks(IN_A_VOLUME).map(volume).collect(), ids }
    }
}

impl Removal {
    /// Their replays stay, until room is short.
    pub fn finish(self, store: Store) {
        let loose: HashSet<String> = store.ids_after(Finished::KEY).into_iter().collect();
        for id in self.ids.iter().filter(|&id| loose.contains(id)) {
            store.delete::<Finished>(id);
        }
    }
}

/// The results that a game may read as it opens: the latest, each player's bests, and those that a
/// saved game or a series names.
fn needed(store: Store, all: &History) -> HashSet<String> {
    let mut bests = HashMap::new();
    for result in all.0.iter().filter(|result| result.is_fair()) {
        let best = bests
            .entry((&result.board, result.player.or(""), result.is_ordinary()))
            .or_insert(result);
        if result.merit() < best.merit() {
            *best = result;
        }
    }
    let kept = all.0.iter().rev().take(LATEST).chain(bests.into_values()).map(|it| it.id.clone());
    let endings = store.get_all::<SavedGame>().into_iter().filter_map(|(_, saved)| saved.result);
    let series = store.get_all::<Series>().into_iter().flat_map(|(_, series)| series.ids());
    kept.chain(endings).chain(series).collect()
}

impl Backend for WithArchive<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.rest.get(key).or_else(|| self.filed.get(key)).or_else(|| self.spilled.get(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        // Only a result that can be read, and that fits on a line of a volume, may leave.
        let may_leave = |id: &str| {
            !id.contains([' ', '\n'])
                && !value.contains('\n')
                && decode::<Finished>(id, value).is_some()
        };
        let is_new =
            id_in_key(Finished::KEY, key).is_some_and(may_leave) && self.rest.get(key).is_none();
        if is_new && self.loose.get() >= MOST_LOOSE {
            return self.spilled.set(key, value);
        }
        self.rest.set(key, value)?;
        self.loose.set(self.loose.get() + usize::from(is_new));
        Ok(())
    }

    fn hold(&self, key: &str, value: &str) {
        self.rest.hold(key, value);
    }

    fn remove(&self, key: &str) {
        self.spilled.remove(key);
        self.rest.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys =
            [self.rest.keys(prefix), self.filed.keys(prefix), self.spilled.keys(prefix)].concat();
        keys.sort_unstable();
        keys.dedup();
        keys
    }
}

#[cfg(test)]
mod tests {
    use super::{LATEST, MOST_LOOSE, WithArchive};
    use crate::records::{Backend, Finished, History, MemoryStorage, Store, export};

    /// The first game is the best, and the second is of a series.
    fn played(games: usize) -> MemoryStorage {
        let result = |game: usize| {
            let score = if game == 0 { 999 } else { game % 900 };
            (
                format!("recess:result:{}-1", 1_700_000_000_000 + game),
                format!("1|2026-01-01\tsnake\tAda\t{score}\t5\t\tLength 3\tlost"),
            )
        };
        let series = ("recess:series:hangman".into(), "1|1700000000001-1 ".into());
        MemoryStorage::holding((0..games).map(result).chain([series]))
    }

    /// As the page does it.
    fn with_archive<T>(
        loose: &MemoryStorage,
        volumes: &mut Vec<(String, String)>,
        work: impl FnOnce(Store) -> T,
    ) -> T {
        let both = WithArchive::new(loose, volumes);
        let (outcome, removal) = (work(Store(&both)), both.into_removal());
        volumes.extend(removal.volumes.clone());
        removal.finish(Store(loose));
        outcome
    }

    fn whole(loose: &MemoryStorage, volumes: &[(String, String)]) -> History {
        History::load(Store(loose)).with_older(&History::of_volumes(volumes))
    }

    #[test]
    fn results_move_only_when_there_are_many_and_none_is_lost_or_doubled() {
        for (games, left) in [(MOST_LOOSE - 1, MOST_LOOSE - 1), (MOST_LOOSE, LATEST + 2)] {
            let (loose, mut volumes) = (played(games), Vec::new());
            // Another tab has written the same volumes, and was closed before it could finish.
            volumes.extend(WithArchive::new(&loose, &[]).into_removal().volumes);
            with_archive(&loose, &mut volumes, |_| ());
            assert_eq!(loose.keys("recess:result:").len(), left);
            assert!(
                ["1700000000000-1", "1700000000001-1"].iter().all(|id| Finished::load(
                    Store(&loose),
                    id
                )
                .is_some())
            );
            assert_eq!(whole(&loose, &volumes), History::load(Store(&played(games))));
        }
    }

    #[test]
    fn a_hundred_thousand_results_import_into_a_small_store_and_export_the_same() {
        let (loose, mut volumes, file) =
            (MemoryStorage::default(), Vec::new(), export::write(Store(&played(100_000))));
        loose.room.set(Some(30_000));
        for expected in [100_000, 0] {
            let imported = with_archive(&loose, &mut volumes, |store| export::merge(store, &file));
            assert_eq!(imported.unwrap().results, expected);
        }
        assert_eq!(loose.keys("recess:result:").len(), LATEST + 2);
        assert!(with_archive(&loose, &mut volumes, export::write) == file);
    }
}
