//! From a file's bytes to its text.

#[cfg(test)]
mod tests;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{LARGEST_FILE, ListError};

/// What a teacher may choose from: all that the detector can answer, and a few that it cannot.
pub static ENCODINGS: &[&Encoding] = &[
    UTF_8,
    encoding_rs::UTF_16LE,
    encoding_rs::UTF_16BE,
    encoding_rs::WINDOWS_1252,
    encoding_rs::MACINTOSH,
    encoding_rs::WINDOWS_1250,
    encoding_rs::ISO_8859_2,
    encoding_rs::WINDOWS_1254,
    encoding_rs::WINDOWS_1257,
    encoding_rs::ISO_8859_4,
    encoding_rs::ISO_8859_13,
    encoding_rs::WINDOWS_1253,
    encoding_rs::ISO_8859_7,
    encoding_rs::WINDOWS_1251,
    encoding_rs::KOI8_U,
    encoding_rs::ISO_8859_5,
    encoding_rs::IBM866,
    encoding_rs::X_MAC_CYRILLIC,
    encoding_rs::WINDOWS_1255,
    encoding_rs::ISO_8859_8,
    encoding_rs::WINDOWS_1256,
    encoding_rs::ISO_8859_6,
    encoding_rs::WINDOWS_874,
    encoding_rs::WINDOWS_1258,
    encoding_rs::GBK,
    encoding_rs::BIG5,
    encoding_rs::SHIFT_JIS,
    encoding_rs::EUC_JP,
    encoding_rs::EUC_KR,
];

/// Zip (Office, Pages and the like), Office before 2007, RTF, PDF, and documents saved as markup.
const DOCUMENT_SIGNATURES: [&[u8]; 7] = [
    b"PK\x03\x04",
    b"\xD0\xCF\x11\xE0",
    b"{\\rtf",
    b"%PDF-",
    b"<?xml",
    b"<!doctype html",
    b"<html",
];

/// A file's text, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    pub text: String,
    /// The encoding that was guessed or chosen, unless the file was evidently Unicode.
    pub legacy_encoding: Option<&'static Encoding>,
}

/// Reads a file by its byte-order mark, or else in the chosen encoding, or else in the likeliest.
pub fn decode_file(bytes: &[u8], chosen: Option<&'static Encoding>) -> Result<Decoded, ListError> {
    // Before the size, since a large workbook is better told that it is a workbook.
    if is_document(bytes) {
        return Err(ListError::Document);
    }
    if bytes.len() > LARGEST_FILE {
        return Err(ListError::TooLarge);
    }
    let (text, encoding, has_faults) = chosen.unwrap_or_else(|| likeliest(bytes)).decode(bytes);
    // Old programs end a file with zeros or Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1A']);
    if is_document(text.as_bytes()) {
        return Err(ListError::Document);
    }
    if is_binary(text) {
        return Err(ListError::NotText);
    }
    let is_unicode = Encoding::for_bom(bytes).is_some() || encoding == UTF_8 && !has_faults;
    Ok(Decoded { text: text.into(), legacy_encoding: (!is_unicode).then_some(encoding) })
}

fn likeliest(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // No country is named: a Western one would rule out Turkish and Central European files.
    detector.guess(None, Utf8Detection::Allow)
}

pub fn is_document(bytes: &[u8]) -> bool {
    let bytes = bytes.trim_ascii_start();
    DOCUMENT_SIGNATURES.iter().any(|signature| {
        bytes.get(..signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(signature))
    })
}

fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=8 | 0x0E..=0x1F)).count();
    text.contains('\0') || controls > 1 + text.len() / 50
}
