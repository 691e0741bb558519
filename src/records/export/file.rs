//! The text of an export.

use std::fmt::Write;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::ImportError;
use crate::codec::{Counted, FormatError, Limit};
use crate::records::Store;
use crate::records::token::checksum;

const TITLE: &str = "Recess export ";
const VERSION: u32 = 1;
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b' ');
/// A browser stores about five million characters for a site.
const MEGABYTES: Limit = Limit(32, Counted::Megabytes);
const VALUES: Limit = Limit(200_000, Counted::StoredValues);

/// The file: a title, a line for each value just as it is stored, and a checksum.
pub fn write(store: Store) -> String {
    let mut names = store.ids_after("");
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

/// The name and the stored form of each value.
pub(super) fn read(file: &str) -> Result<Vec<(String, String)>, ImportError> {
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
