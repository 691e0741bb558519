//! The list of stored kinds, for code that meets a value by its name and not by its type.

use super::profile::owner_and_name;
use super::{Merge, Profile, Store, Stored, decode};
use crate::records::archive::LastVolume;
use crate::records::class::{Class, ClassInUse, Filed, LastExport, LastFiling};
use crate::records::level_drafts::{LevelDraft, SpareDraft};
use crate::records::levels::{MadeLevel, OwnRun};
use crate::records::lists::{
    Assignment, Draft, Folder, HandIn, OnlyDraft, ResultsDraft, WeekPlan, WeekProgress,
    WorksheetMix,
};
use crate::records::token::checksum;
use crate::records::{
    AskedToPersist, Card, Finished, LastBegun, LastSetup, Player, SavedGame, Seen, Series, Setting,
    SiteAddress, SoundOffered, Stars, Tape,
};

const KINDS: &[Kind] = &[
    Kind::of::<AskedToPersist>(),
    Kind::of::<Assignment>(),
    Kind::of::<Card>(),
    Kind::of::<Class>(),
    Kind::of::<ClassInUse>(),
    Kind::of::<Draft>(),
    Kind::of::<Filed>(),
    Kind::of::<Finished>(),
    Kind::of::<Folder>(),
    Kind::of::<HandIn>(),
    Kind::of::<LastBegun>(),
    Kind::of::<LastExport>(),
    Kind::of::<LastFiling>(),
    Kind::of::<LastSetup>(),
    Kind::of::<LastVolume>(),
    Kind::of::<LevelDraft>(),
    Kind::of::<MadeLevel>(),
    Kind::of::<OnlyDraft>(),
    Kind::of::<OwnRun>(),
    Kind::of::<Player>(),
    Kind::of::<Profile>(),
    Kind::of::<ResultsDraft>(),
    Kind::of::<SavedGame>(),
    Kind::of::<Seen>(),
    Kind::of::<Series>(),
    Kind::of::<Setting>(),
    Kind::of::<SiteAddress>(),
    Kind::of::<SoundOffered>(),
    Kind::of::<SpareDraft>(),
    Kind::of::<Stars>(),
    Kind::of::<Tape>(),
    Kind::of::<WeekPlan>(),
    Kind::of::<WeekProgress>(),
    Kind::of::<WorksheetMix>(),
    #[cfg(test)]
    Kind::of::<super::tests::Doodle>(),
    #[cfg(test)]
    Kind::of::<super::tests::Stickers>(),
];

/// The key and version of each kind that may be dropped. It is worked out while compiling, so that
/// saving a game does not load the code that reads every kind.
pub(super) const DROPPABLE: [Option<(&str, u32)>; KINDS.len()] = {
    let (mut droppable, mut index) = ([None; KINDS.len()], 0);
    while index < KINDS.len() {
        if KINDS[index].may_be_dropped {
            droppable[index] = Some((KINDS[index].key, KINDS[index].version));
        }
        index += 1;
    }
    droppable
};

/// The key of each kind that the device's pupils share, worked out while compiling for the same reason.
pub(super) const SHARED: [Option<&str>; KINDS.len()] = {
    let (mut shared, mut index) = ([None; KINDS.len()], 0);
    while index < KINDS.len() {
        if KINDS[index].is_shared {
            shared[index] = Some(KINDS[index].key);
        }
        index += 1;
    }
    shared
};

/// What a type's [`Stored`] says, without the type.
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct Kind {
    key: &'static str,
    version: u32,
    is_shared: bool,
    pub may_be_dropped: bool,
    pub is_imported: bool,
    pub is_result: bool,
    /// Is given a name, and two different values that are stored under it.
    merge: fn(name: &str, ours: &str, theirs: &str) -> Option<Arrival>,
}

/// What becomes of another device's value.
pub enum Arrival {
    /// It adds nothing to what is here.
    Known,
    /// Ours differs, and stays.
    LeftOut,
    Replaces,
    /// It comes in under this name.
    Under(String),
    /// This is to be stored in place of ours.
    Joined(String),
}

impl Kind {
    /// A value that was set aside as damaged, or a later release's. It is carried as it is.
    const UNKNOWN: Self = Self {
        key: "",
        version: 0,
        is_shared: false,
        may_be_dropped: false,
        is_imported: true,
        is_result: false,
        merge: |_, _, _| None,
    };

    const fn of<T: Stored>() -> Self {
        Self {
            key: T::KEY,
            version: T::VERSION,
            is_shared: T::IS_SHARED,
            may_be_dropped: T::MAY_BE_DROPPED,
            is_imported: T::IS_IMPORTED,
            is_result: T::IS_RESULT,
            merge: merge::<T>,
        }
    }

    pub fn of_name(name: &str) -> &'static Self {
        let (_, name) = owner_and_name(name);
        KINDS.iter().find(|kind| id_in(kind.key, name).is_some()).unwrap_or(&Self::UNKNOWN)
    }

    pub fn arrival(&self, store: Store, name: &str, theirs: &str) -> Arrival {
        let Some(ours) = store.raw(name) else { return Arrival::Under(name.into()) };
        if ours == theirs {
            return Arrival::Known;
        }
        match (self.merge)(name, &ours, theirs) {
            Some(Arrival::Under(beside)) if store.raw(&beside).is_some() => Arrival::Known,
            arrival => arrival.unwrap_or(Arrival::LeftOut),
        }
    }
}

/// Gives nothing if ours is to stay, as it does where either cannot be read.
fn merge<T: Stored>(name: &str, ours: &str, theirs: &str) -> Option<Arrival> {
    let read = |stored| decode::<T>(id_in(T::KEY, owner_and_name(name).1)?, stored);
    match T::MERGE {
        Merge::KeepOurs => None,
        Merge::KeepBoth => Some(Arrival::Under(format!("{name}~{}", checksum(theirs.bytes())))),
        Merge::KeepFurthest(progress) => {
            (progress(&read(theirs)?) > progress(&read(ours)?)).then_some(Arrival::Replaces)
        }
        Merge::Join(join) => {
            let joined = join(&read(ours)?, &read(theirs)?).to_stored();
            let joined = format!("{}|{joined}", T::VERSION);
            Some(if joined == ours { Arrival::Known } else { Arrival::Joined(joined) })
        }
    }
}

/// The id in a name, if the name is of the kind with this key.
pub(super) fn id_in<'a>(key: &str, name: &'a str) -> Option<&'a str> {
    name.strip_prefix(key).filter(|id| id.is_empty() || key.ends_with(':'))
}
