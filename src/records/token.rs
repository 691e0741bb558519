//! Wraps digits as a *token*: `1.`, their count, the digits under a mask, and a checksum.

use crate::codec::{Counted, DIGIT_BITS, Digits, FormatError, Limit};
use crate::games::Random;

const VERSION: u32 = 1;
const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const LENGTH_DIGITS: u32 = 4;
/// The checksum comes last and uses only letters, since chat apps drop a final `-` or `_`.
const CHECK_DIGITS: u32 = 7;
const CHECK_BITS: u32 = 5;
const LENGTH: Limit = Limit(4_000_000, Counted::Characters);

/// What a token is for. It enters the checksum, so one kind is never read as another.
#[derive(Clone, Copy)]
pub enum Purpose {
    Tape,
    Challenge,
    List,
    Report,
    Digest,
    Week,
    Bookmark,
    Levels,
}

/// 32-bit FNV-1a, which notices every change to a single byte.
pub fn checksum(bytes: impl IntoIterator<Item = u8>) -> u32 {
    let mix = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.into_iter().fold(0x811C_9DC5, mix)
}

pub fn seal(purpose: Purpose, digits: &[u8]) -> String {
    let check = check(purpose, digits);
    let length = u32::try_from(digits.len()).unwrap_or(u32::MAX);
    let sealed = split(length, LENGTH_DIGITS, DIGIT_BITS)
        .chain(masked(digits, check))
        .chain(split(check, CHECK_DIGITS, CHECK_BITS));
    let mut token = format!("{VERSION}.");
    token.extend(sealed.map(|digit| char::from(SYMBOLS[usize::from(digit)])));
    token
}

/// How many characters the token at the start of this text should have, going by its head.
pub fn token_length(text: &str) -> Result<usize, FormatError> {
    let (version, body) = text.split_once('.').unwrap_or((text, ""));
    match version.parse() {
        Ok(VERSION) => {}
        Ok(2..) => return Err(FormatError::Newer),
        _ if text.is_empty() => return Err(FormatError::CutShort),
        _ => return Err(FormatError::Damaged),
    }
    let length = join(&digits(body, LENGTH_DIGITS as usize)?, DIGIT_BITS)?;
    LENGTH.admit(version.len() + 1 + (LENGTH_DIGITS + length + CHECK_DIGITS) as usize)
}

/// Whatever follows the token, such as a sentence's full stop, is ignored.
pub fn unseal(purpose: Purpose, text: &str) -> Result<Digits, FormatError> {
    let length = token_length(text)?;
    let (version, body) = text.split_once('.').ok_or(FormatError::CutShort)?;
    let body = digits(body, length - version.len() - 1)?;
    let body = &body[LENGTH_DIGITS as usize..];
    let (content, ending) = body.split_at(body.len() - CHECK_DIGITS as usize);
    let expected = join(ending, CHECK_BITS)?;
    let content: Digits = masked(content, expected).collect();
    (check(purpose, &content) == expected).then_some(content).ok_or(FormatError::Damaged)
}

fn check(purpose: Purpose, digits: &[u8]) -> u32 {
    checksum(digits.iter().copied().chain([purpose as u8]))
}

/// Keeps answers from a curious eye, and no more: the key travels with them.
fn masked(digits: &[u8], key: u32) -> impl Iterator<Item = u8> {
    let mut random = Random::new(key);
    digits.iter().map(move |digit| digit ^ (random.seed().to_le_bytes()[0] & 63))
}

/// The values of the first so many symbols.
fn digits(text: &str, count: usize) -> Result<Digits, FormatError> {
    let value = |&symbol: &u8| match symbol {
        b'A'..=b'Z' => Ok(symbol - b'A'),
        b'a'..=b'z' => Ok(symbol - b'a' + 26),
        b'0'..=b'9' => Ok(symbol - b'0' + 52),
        b'-' => Ok(62),
        b'_' => Ok(63),
        _ => Err(FormatError::Damaged),
    };
    text.as_bytes().get(..count).ok_or(FormatError::CutShort)?.iter().map(value).collect()
}

fn split(number: u32, count: u32, bits: u32) -> impl Iterator<Item = u8> {
    (0..count).rev().map(move |place| (number >> (place * bits)).to_le_bytes()[0] % (1 << bits))
}

fn join(digits: &[u8], bits: u32) -> Result<u32, FormatError> {
    let append = |number: u32, &digit: &u8| {
        Some(number.checked_mul(1 << bits)? + u32::from(Some(digit).filter(|d| d >> bits == 0)?))
    };
    digits.iter().try_fold(0, append).ok_or(FormatError::Damaged)
}
