//! One file that holds everything stored, and its merging into another device's store.

use std::fmt::Write;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::code::{Limit, checksum};
use super::finished::RESULTS;
use super::lists::LISTS;
use super::store::{REPLAYS, Undo, payload};
use super::{FormatError, Saved, Store, StoreError};

/// The one stored name that is about this browser, and so is never imported into another.
pub const ASKED_TO_PERSIST: &str = "asked-to-persist";

const TITLE: &str = "Recess export ";
const VERSION: u32 = 1;
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b' ');
/// A browser stores about five million characters for a site.
const MEGABYTES: Limit = Limit(32, "MB");
const VALUES: Limit = Limit(200_000, "stored values");

/// Why a file changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// It is some other file.
    #[error("This file is not a Recess export.")]
    NotAnExport,
    /// It is an export that cannot be read.
    #[error("This file {0}.")]
    Format(#[from] FormatError),
    /// Its results and lists do not fit, even without any replay.
    #[error("This browser’s storage has no room for all that is in this file.")]
    NoRoom,
}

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

/// The file: a title, a line for each value just as it is stored, and a checksum.
pub fn write(store: Store) -> String {
    let mut names = store.names("");
    names.sort_unstable();
    let mut body = String::new();
    for name in names {
        let stored = store.raw(&name).unwrap_or_default();
        let [name, stored] = [&name, &stored].map(|text| utf8_percent_encode(text, ESCAPED));
        let _ = writeln!(body, "{name} {stored}");
    }
    format!("{TITLE}{VERSION}\n{body}end {}\n", sum(body.lines()))
}

/// Whether a file of this many bytes is worth reading.
///
/// # Errors
/// If it is past the limit.
pub fn admit(bytes: usize) -> Result<(), ImportError> {
    MEGABYTES.admit(bytes.div_ceil(1 << 20))?;
    Ok(())
}

/// Adds what the file has and the store lacks. Nothing here is lost to it, save old replays if
/// room is short.
///
/// # Errors
/// With the cause, having changed nothing.
pub fn merge(store: Store, file: &str) -> Result<Imported, ImportError> {
    let (replays, values): (Vec<_>, Vec<_>) =
        read(file)?.into_iter().partition(|(name, _)| name.starts_with(REPLAYS));
    let (mut imported, mut undo) = (Imported::default(), Undo::new());
    for (mut name, theirs) in values {
        if name.starts_with(LISTS) && store.raw(&name).is_some_and(|ours| ours != theirs) {
            // It was edited on one device or both, so both are kept.
            name = format!("{name}~{}", checksum(theirs.bytes()));
        }
        let ours = store.raw(&name);
        if name == ASKED_TO_PERSIST
            || ours.as_ref().is_some_and(|ours| !is_better(&name, &theirs, ours))
        {
            continue;
        }
        if let Err(StoreError::Full) = store.squeeze_in(&name, &theirs, &mut undo) {
            store.roll_back(undo);
            return Err(ImportError::NoRoom);
        }
        *if name.starts_with(RESULTS) { &mut imported.results } else { &mut imported.others } += 1;
        undo.push((name, ours));
    }
    for (name, replay) in replays.iter().rev() {
        if store.raw(name).is_none() && store.set_raw(name, replay).is_err() {
            imported.replays_left_out += 1;
        }
    }
    Ok(imported)
}

/// Where both devices have a value, ours stays unless theirs shows more progress.
fn is_better(name: &str, theirs: &str, ours: &str) -> bool {
    let progress = |stored: &str| match name.split_once(':')?.0 {
        "stars" => payload(stored)?.parse().ok(),
        "game" => Some(u8::from(Saved::parse(payload(stored)?)?.0.result.is_some())),
        _ => None,
    };
    progress(theirs).zip(progress(ours)).is_some_and(|(theirs, ours)| theirs > ours)
}

fn read(file: &str) -> Result<Vec<(String, String)>, ImportError> {
    admit(file.len())?;
    let mut lines = file.trim_start_matches('\u{FEFF}').trim_end().lines();
    let version = lines.next().and_then(|title| title.strip_prefix(TITLE));
    match version.ok_or(ImportError::NotAnExport)?.parse() {
        Ok(VERSION) => {}
        Ok(2..) => return Err(FormatError::Newer.into()),
        _ => return Err(FormatError::Damaged.into()),
    }
    let closing = lines.next_back().and_then(|line| line.strip_prefix("end "));
    let closing = closing.ok_or(FormatError::CutShort)?;
    VALUES.admit(lines.clone().count())?;
    if closing != sum(lines.clone()).to_string() {
        return Err(FormatError::Damaged.into());
    }
    Ok(lines.map(read_value).collect::<Option<_>>().ok_or(FormatError::Damaged)?)
}

fn read_value(line: &str) -> Option<(String, String)> {
    let decode = |text| Some(percent_decode_str(text).decode_utf8().ok()?.into_owned());
    let (name, stored) = line.split_once(' ')?;
    Some((decode(name)?, decode(stored)?))
}

/// Line endings are left out, since mail and editors change them.
fn sum<'a>(lines: impl Iterator<Item = &'a str>) -> u32 {
    checksum(lines.flat_map(|line| line.bytes().chain([b'\n'])))
}
