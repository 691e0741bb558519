//! Keeps the boxes in step with a climb.

use super::materials::Materials;
use crate::browser::calendar;
use crate::games::spell::{Rung, Spell, Try};
use crate::records::{Card, Store, StoreError};
use crate::words::Word;
use crate::words::list::Entry;

/// A word that is missed goes into the first box, and one that is right in a test moves on. A slip
/// in copying shows nothing.
pub fn keep(store: Store, game: &Spell, materials: Materials) -> Result<(), StoreError> {
    let Some(Try { word, rung, is_right, .. }) = game.tries().last() else { return Ok(()) };
    let (word, language, now) = (game.word(*word), materials.language, calendar::now());
    match (is_right, rung, Word::typed_in(language, &word.typed)) {
        (true, Rung::Test, _) => Card::pass(store, language, &word.typed, now),
        (true, ..) | (_, Rung::Look, _) | (.., Err(_)) => Ok(()),
        (false, _, Ok(typed)) => {
            let entry = Entry { word: typed, clue: materials.clue(word) };
            let marking = &game.deal().marking;
            Card::missed(language, &entry, [marking.counts_accents, marking.counts_capitals], now)
                .save(store)
        }
    }
}
