use super::{ImportError, file};
use crate::records::store::{Kind, Undo};
use crate::records::token::checksum;
use crate::records::{Store, StoreError};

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

/// Adds what the file has and the store lacks. Nothing here is lost to it, save old replays if
/// room is short.
///
/// # Errors
/// With the cause, having changed nothing.
pub fn merge(store: Store, file: &str) -> Result<Imported, ImportError> {
    let mut values = file::read(file)?;
    values.retain(|(name, _)| Kind::of_name(name).is_imported);
    let (droppable, needed): (Vec<_>, Vec<_>) =
        values.into_iter().partition(|(name, _)| Kind::of_name(name).may_be_dropped);

    let (mut imported, mut undo) = (Imported::default(), Undo::new());
    for (name, theirs) in needed {
        let Some(name) = place_for(store, name, &theirs) else { continue };
        let ours = store.raw(&name);
        if let Err(StoreError::Full) = store.squeeze_in(&name, &theirs, &mut undo) {
            store.roll_back(undo);
            return Err(ImportError::NoRoom);
        }
        if Kind::of_name(&name).is_result {
            imported.results += 1;
        } else {
            imported.others += 1;
        }
        undo.push((name, ours));
    }
    for (name, theirs) in droppable.into_iter().rev() {
        let place = place_for(store, name, &theirs);
        if place.is_some_and(|name| store.set_raw(&name, &theirs).is_err()) {
            imported.replays_left_out += 1;
        }
    }
    Ok(imported)
}

/// The name to store another device's value under, unless ours is to stay in its stead.
fn place_for(store: Store, name: String, theirs: &str) -> Option<String> {
    let Some(ours) = store.raw(&name) else { return Some(name) };
    let kind = Kind::of_name(&name);
    if kind.keeps_both && ours != theirs {
        let beside = format!("{name}~{}", checksum(theirs.bytes()));
        return store.raw(&beside).is_none().then_some(beside);
    }
    (kind.progress(&name, theirs)? > kind.progress(&name, &ours)?).then_some(name)
}
