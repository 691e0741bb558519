use std::collections::BTreeSet;

use super::{ImportError, file};
use crate::records::class::join_same_classes;
use crate::records::store::{Arrival, Kind, Room, decode};
use crate::records::{Finished, SavedGame, Store, Stored, Tape};

/// What an import brought that was not here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Finished games.
    pub results: usize,
    /// Everything else but replays.
    pub others: usize,
    /// The replays that found no room.
    pub replays_left_out: usize,
}

/// What an import brought, and the names under which the two devices had different values.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    pub imported: Imported,
    /// This device's value stayed.
    pub left_out: Vec<String>,
    /// The file's value took its place.
    pub replaced: Vec<String>,
}

/// Adds what the file has and the store lacks. Nothing here is lost to it, save old replays if
/// room is short, and a game in progress that the file has taken further.
///
/// # Errors
/// With the cause, having changed nothing.
pub fn merge(store: Store, file: &str) -> Result<Imported, ImportError> {
    merge_and_tell(store, file).map(|merged| merged.imported)
}

pub(crate) fn merge_and_tell(store: Store, file: &str) -> Result<Merged, ImportError> {
    let mut values = file::read(file)?;
    join_same_classes(store, &mut values);
    let Endings { second_results, first_sights } = Endings::compare(store, &values);
    values.retain(|(name, _)| Kind::of_name(name).is_imported && !second_results.contains(name));
    let (droppable, needed): (Vec<_>, Vec<_>) =
        values.into_iter().partition(|(name, _)| Kind::of_name(name).may_be_dropped);

    let (mut merged, mut room) = (Merged::default(), Room::new(store));
    for (name, theirs) in needed {
        let kind = Kind::of_name(&name);
        let (name, stored) = match kind.arrival(store, &name, &theirs) {
            _ if first_sights.contains(&name) => (name, theirs),
            Arrival::Known => continue,
            Arrival::LeftOut => {
                merged.left_out.push(name);
                continue;
            }
            Arrival::Replaces => {
                merged.replaced.push(name.clone());
                (name, theirs)
            }
            Arrival::Under(name) => (name, theirs),
            Arrival::Joined(stored) => (name, stored),
        };
        room.write(&name, &stored).map_err(|_| ImportError::NoRoom)?;
        if kind.is_result {
            merged.imported.results += 1;
        } else {
            merged.imported.others += 1;
        }
    }
    for (name, theirs) in droppable.into_iter().rev() {
        if store.raw(&name).is_none() && store.set_raw(&name, &theirs).is_err() {
            merged.imported.replays_left_out += 1;
        }
    }
    Ok(merged)
}

/// A daily has one result that counts, even if both devices have played it.
#[derive(Default)]
struct Endings {
    /// The file's results and replays of a daily that already counts here.
    second_results: BTreeSet<String>,
    /// The file's finished games that count, where this device's do not.
    first_sights: BTreeSet<String>,
}

impl Endings {
    /// `values` are the file's.
    fn compare(store: Store, values: &[(String, String)]) -> Self {
        let counts = |(name, stored): &'_ (String, String)| {
            let result: Finished = decode(name.strip_prefix(Finished::KEY)?, stored)?;
            result.is_fair().then_some(result.id)
        };
        let fair: BTreeSet<String> = values.iter().filter_map(counts).collect();
        let both_ended = |(name, stored): &'_ (String, String)| {
            let slot = name.strip_prefix(SavedGame::KEY)?;
            let theirs = decode::<SavedGame>(slot, stored)?.result?;
            let ours = Finished::load(store, &store.get::<SavedGame>(slot)?.result?)?;
            (ours.id != theirs && fair.contains(&theirs)).then(|| (name.clone(), ours, theirs))
        };
        let mut endings = Self::default();
        for (name, ours, theirs) in values.iter().filter_map(both_ended) {
            if ours.is_fair() {
                let names = [Finished::KEY, Tape::KEY].map(|kind| [kind, &theirs].concat());
                endings.second_results.extend(names);
            } else {
                endings.first_sights.insert(name);
            }
        }
        endings
    }
}
