//! From an Excel workbook to the text that copying its cells would give.

#[cfg(test)]
mod tests;

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{LARGEST_FILE, ListError, tidy};

/// Of all that it holds once unpacked, in bytes.
const LARGEST: u64 = 32 << 20;
/// Enough for a week and its clues in each pair of columns.
const MOST_COLUMNS: u32 = 500;

/// Whether it is a zip with a workbook's parts. Their names are never compressed.
pub fn is_workbook(bytes: &[u8]) -> bool {
    const PART: &[u8] = b"xl/workbook.xml";
    bytes.starts_with(b"PK\x03\x04") && bytes.windows(PART.len()).any(|name| name == PART)
}

/// Where several sheets have something in them, each is headed by its name and a colon.
pub fn workbook_text(bytes: &[u8]) -> Result<String, ListError> {
    admit(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| ListError::Document)?;
    let (mut sheets, mut room) = (Vec::new(), LARGEST_FILE);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            let text = sheet_text(&mut workbook, &sheet.name, room)?;
            room -= text.len();
            sheets.extend((!text.is_empty()).then_some((sheet.name, text)));
        }
    }
    Ok(match &sheets[..] {
        [(_, only)] => only.clone(),
        _ => sheets.iter().flat_map(|(name, text)| [name, ":\n", text, "\n"]).collect(),
    })
}

/// A small file can unpack to any size, whatever it says of itself.
fn admit(bytes: &[u8]) -> Result<(), ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ListError::Document)?;
    let mut room = LARGEST;
    for place in 0..archive.len() {
        let mut part = archive.by_index(place).map_err(|_| ListError::Document)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(|_| ListError::Document)?;
        room = room.checked_sub(size).ok_or(ListError::TooLarge)?;
    }
    Ok(())
}

/// Cell by cell, since one stray cell far down would make a whole range enormous.
fn sheet_text(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    room: usize,
) -> Result<String, ListError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| ListError::Document)?;
    let (mut text, mut at) = (String::new(), None::<(u32, u32)>);
    while let Some(cell) = cells.next_cell().map_err(|_| ListError::Document)? {
        let ((row, column), content) = (cell.get_position(), cell_text(cell.get_value()));
        if content.is_empty() || column >= MOST_COLUMNS {
            continue;
        }
        // A run of empty rows says no more than one does.
        let lines = at.map_or(0, |(last, _)| row.abs_diff(last).min(2));
        let tabs = column.saturating_sub(at.filter(|_| lines == 0).map_or(0, |(_, last)| last));
        text.extend((0..lines).map(|_| '\n').chain((0..tabs).map(|_| '\t')));
        text.push_str(&content);
        at = Some((row, column));
        if text.len() >= room {
            return Err(ListError::TooLarge);
        }
    }
    Ok(if text.is_empty() { text } else { text + "\n" })
}

fn cell_text(value: &DataRef) -> String {
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) => tidy::squeezed(text),
        DataRef::SharedString(text) => tidy::squeezed(text),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        // Excel makes these of the words "true" and "false".
        DataRef::Bool(value) => value.to_string(),
        DataRef::DateTime(date) if (1.0..100_000.0).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        _ => String::new(),
    }
}
