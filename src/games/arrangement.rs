//! The orders that a word's tiles can lie in.

use crate::words::{Tile, Word};

/// A word's letter tiles in some order, each named by its place in the word.
pub type Arrangement = Vec<usize>;

/// The letter tiles of a word, in the word's own order.
pub(super) fn unmixed(word: &Word) -> Arrangement {
    (0..word.tiles().len()).filter(|&tile| word.tiles()[tile].letter().is_some()).collect()
}

/// Whether this names each of the word's letter tiles exactly once.
pub(crate) fn is_arrangement(word: &Word, order: &[usize]) -> bool {
    let tiles = unmixed(word);
    tiles.len() == order.len() && tiles.iter().all(|tile| order.contains(tile))
}

/// The arrangement of a word's tiles that reads as `mixed`, if there is one.
pub(super) fn spelling(word: &Word, mixed: &Word) -> Option<Arrangement> {
    let mut free = unmixed(word);
    let take = |wanted: &Tile| {
        let place = free.iter().position(|&tile| word.tiles()[tile] == *wanted)?;
        Some(free.remove(place))
    };
    let order = mixed.tiles().iter().map(take).collect();
    if free.is_empty() { order } else { None }
}

/// Whether `other` uses each of the word's tiles exactly once.
pub(crate) fn is_made_of(word: &Word, other: &Word) -> bool {
    other.tiles().len() == word.tiles().len() && spelling(word, other).is_some()
}
