//! The library's errors that several screens show, in words.

use super::english::t;
use crate::browser::fetch::FetchError;
use crate::records::{Counted, Expected, FormatError, RouteError};
use crate::words::{Word, WordError};

/// A cause, to follow a colon.
pub fn fetch(error: FetchError) -> String {
    match error {
        FetchError::Network => t!("fetch-network"),
        FetchError::Status(status) => t!("fetch-status", status = status),
        FetchError::Damaged => t!("fetch-damaged"),
    }
}

pub fn route(error: &RouteError) -> String {
    match error {
        RouteError::UnknownPage(page) => t!("address-unknown-page", page = page),
        RouteError::Unreadable(name) => t!("address-unreadable", name = name),
        RouteError::BadWord(word, WordError::NoLetters) => {
            t!("address-word-no-letters", word = word)
        }
        RouteError::BadWord(word, WordError::TooLong) => {
            t!("address-word-too-long", word = word, most = Word::MAX_CHARACTERS)
        }
        RouteError::BadValue { name, value, expected } => match expected {
            Expected::OneOf(ids) => {
                t!("address-not-one-of", name = name, value = value, ids = ids.join(", "))
            }
            Expected::NumberUpTo(most) => {
                t!("address-not-a-number", name = name, value = value, most = most)
            }
            Expected::Date => t!("address-not-a-date", name = name, value = value),
            Expected::Seed => t!("address-not-a-seed", name = name, value = value),
            Expected::WordsUpTo(most) => {
                t!("address-not-words", name = name, value = value, most = most)
            }
        },
    }
}

pub fn link(error: FormatError) -> String {
    match error {
        FormatError::CutShort => t!("link-cut-short"),
        FormatError::Damaged => t!("link-damaged"),
        FormatError::Newer => t!("link-newer"),
        FormatError::PastLimit(most, noun) => t!("link-past-limit", limit = limit(most, noun)),
    }
}

/// The same, for one link among many.
pub fn link_on_line(line: usize, error: FormatError) -> String {
    match error {
        FormatError::CutShort => t!("line-link-cut-short", line = line),
        FormatError::Damaged => t!("line-link-damaged", line = line),
        FormatError::Newer => t!("line-link-newer", line = line),
        FormatError::PastLimit(most, noun) => {
            t!("line-link-past-limit", line = line, limit = limit(most, noun))
        }
    }
}

pub fn file(error: FormatError) -> String {
    match error {
        FormatError::CutShort => t!("file-cut-short"),
        FormatError::Damaged => t!("file-damaged"),
        FormatError::Newer => t!("file-newer"),
        FormatError::PastLimit(most, noun) => t!("file-past-limit", limit = limit(most, noun)),
    }
}

fn limit(count: u32, noun: &str) -> String {
    let Some(counted) = Counted::named(noun) else { return super::variable::number(count) };
    match counted {
        Counted::Anagrams => t!("limit-anagrams", count = count),
        Counted::Cells => t!("limit-cells", count = count),
        Counted::CellsAlongASide => t!("limit-side", count = count),
        Counted::Characters => t!("limit-characters", count = count),
        Counted::CharactersInAText => t!("limit-text", count = count),
        Counted::Levels => t!("limit-levels", count = count),
        Counted::Megabytes => t!("limit-megabytes", count = count),
        Counted::Moves => t!("limit-moves", count = count),
        Counted::MovesInAHunt => t!("limit-hunt-moves", count = count),
        Counted::PairsOfPortals => t!("limit-portals", count = count),
        Counted::Rounds => t!("limit-rounds", count = count),
        Counted::Snakes => t!("limit-snakes", count = count),
        Counted::Steps => t!("limit-steps", count = count),
        Counted::StoredValues => t!("limit-values", count = count),
        Counted::TilesInAWord => t!("limit-tiles", count = count),
        Counted::Words => t!("word-count", count = count),
        Counted::WordsInARound => t!("limit-round-words", count = count),
    }
}
