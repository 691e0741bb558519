//! From a file's bytes to its text.

use super::code_page;
use crate::words::list::{LARGEST_FILE, ListError, is_document, is_most};

/// The text of a file in UTF-8, UTF-16, Windows-1252 or Windows-1254.
///
/// # Errors
/// If the file is too large, is not plain text, or is evidently in some other encoding.
pub fn decode(bytes: &[u8]) -> Result<String, ListError> {
    let bytes_after_mark = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    if is_document(bytes_after_mark) {
        return Err(ListError::Document);
    }
    if bytes.len() > LARGEST_FILE {
        return Err(ListError::TooLarge);
    }
    match bytes_after_mark {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        rest if has_high_bytes_at(1, rest) => utf16(rest, u16::from_le_bytes),
        rest if has_high_bytes_at(0, rest) => utf16(rest, u16::from_be_bytes),
        rest => code_page::decode(without_padding(rest)?),
    }
}

/// In UTF-16, every other byte of Latin, Greek or Cyrillic text is tiny, though not always zero.
fn has_high_bytes_at(place: usize, bytes: &[u8]) -> bool {
    let (pairs, _) = bytes.as_chunks::<2>();
    let is_high = |pair: &&[u8; 2]| pair[place] < b'\t' && pair[1 - place] > pair[place];
    is_most(pairs.iter().filter(is_high).count(), pairs.len())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ListError> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let mut text: String = char::decode_utf16(units)
        .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect();
    if is_document(text.as_bytes()) {
        return Err(ListError::Document);
    }
    text.truncate(without_padding(text.as_bytes())?.len());
    Ok(text)
}

/// Drops the zeros or the Ctrl-Z that old programs end a file with, and refuses what is binary.
fn without_padding(mut bytes: &[u8]) -> Result<&[u8], ListError> {
    while let [rest @ .., 0 | 0x1A] = bytes {
        bytes = rest;
    }
    let controls = bytes.iter().filter(|byte| matches!(byte, 1..=8 | 0x0E..=0x1F)).count();
    if bytes.contains(&0) || controls > 1 + bytes.len() / 50 {
        return Err(ListError::NotText);
    }
    Ok(bytes)
}
