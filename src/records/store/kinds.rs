//! The list of stored kinds, for code that meets a value by its name and not by its type.

use super::{Merge, Stored, decode};
use crate::records::lists::WordList;
use crate::records::settings::Setting;
use crate::records::{
    AskedToPersist, Finished, LastSetup, ListDraft, Player, ResultsDraft, SavedGame, Seen,
    SiteAddress, Stars, Tape,
};

const KINDS: &[Kind] = &[
    Kind::of::<AskedToPersist>(),
    Kind::of::<Finished>(),
    Kind::of::<LastSetup>(),
    Kind::of::<ListDraft>(),
    Kind::of::<Player>(),
    Kind::of::<ResultsDraft>(),
    Kind::of::<SavedGame>(),
    Kind::of::<Seen>(),
    Kind::of::<Setting>(),
    Kind::of::<SiteAddress>(),
    Kind::of::<Stars>(),
    Kind::of::<Tape>(),
    Kind::of::<WordList>(),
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

/// What a type's [`Stored`] says, without the type.
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the kind")]
pub struct Kind {
    key: &'static str,
    version: u32,
    pub may_be_dropped: bool,
    pub is_imported: bool,
    pub is_result: bool,
    pub keeps_both: bool,
    progress: fn(id: &str, stored: &str) -> Option<u32>,
}

impl Kind {
    /// A value that was set aside as damaged, or a later release's. It is carried as it is.
    const UNKNOWN: Self = Self {
        key: "",
        version: 0,
        may_be_dropped: false,
        is_imported: true,
        is_result: false,
        keeps_both: false,
        progress: |_, _| None,
    };

    const fn of<T: Stored>() -> Self {
        Self {
            key: T::KEY,
            version: T::VERSION,
            may_be_dropped: T::MAY_BE_DROPPED,
            is_imported: T::IS_IMPORTED,
            is_result: T::IS_RESULT,
            keeps_both: matches!(T::MERGE, Merge::KeepBoth),
            progress: |id, stored| match T::MERGE {
                Merge::KeepFurthest(progress) => decode(id, stored).as_ref().map(progress),
                Merge::KeepOurs | Merge::KeepBoth => None,
            },
        }
    }

    pub fn of_name(name: &str) -> &'static Self {
        KINDS.iter().find(|kind| id_in(kind.key, name).is_some()).unwrap_or(&Self::UNKNOWN)
    }

    /// How far a value has come, if the kind is merged by that and the value can be read.
    pub fn progress(&self, name: &str, stored: &str) -> Option<u32> {
        (self.progress)(id_in(self.key, name)?, stored)
    }
}

/// The id in a name, if the name is of the kind with this key.
pub(super) fn id_in<'a>(key: &str, name: &'a str) -> Option<&'a str> {
    name.strip_prefix(key).filter(|id| id.is_empty() || key.ends_with(':'))
}
