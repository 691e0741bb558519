//! Chooses the decoys, and where the letters lie.

use super::Speller;
use crate::games::snake::ways::{gap, just_ahead};
use crate::games::snake::{Cell, Field};
use crate::words::{Letter, Tile};

const DECOYS: usize = 3;
/// So many of them come from the word itself, where order is what is hard.
const OWN_DECOYS: usize = 2;
const TRIES: usize = 30;
/// Letters lie so far apart that one is not eaten on the way out of another.
const SPACING: u32 = 3;

/// A letter on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub cell: Cell,
    pub tile: Tile,
}

impl Speller {
    /// Deals them all afresh, as the one that was new would otherwise be the answer.
    pub(super) fn set_out_letters(&mut self, field: &Field) {
        let (board, head) = (field.board(), field.bodies[0].head());
        let (ahead, mut cells) = (just_ahead(board, head), board.cells().collect::<Vec<_>>());
        self.random.shuffle(&mut cells);
        // None is in the snake's line, so it eats nothing while the player thinks.
        let is_in_line = |cell: Cell| match head.heading.offset() {
            (0, _) => cell.row == head.cell.row,
            _ => cell.column == head.cell.column,
        };
        self.offers.clear();
        for tile in self.choose_tiles() {
            let nearest = |cell| self.offers.iter().map(|offer| gap(offer.cell, cell)).min();
            let drawbacks = |&cell: &Cell| {
                let is_crowded = nearest(cell).is_some_and(|gap| gap < SPACING);
                (field.is_occupied(cell), is_in_line(cell) || ahead.contains(&cell), is_crowded)
            };
            let unused = cells.iter().copied().filter(|&cell| nearest(cell) != Some(0));
            let offer = unused.min_by_key(drawbacks).map(|cell| Offer { cell, tile });
            self.offers.extend(offer);
        }
        self.offers.sort_by_key(|offer| (offer.cell.row, offer.cell.column));
    }

    /// The wanted one first.
    fn choose_tiles(&mut self) -> Vec<Tile> {
        let Some(wanted) = self.wanted().cloned() else { return Vec::new() };
        // Another script's letters would fool nobody.
        let has_alphabet = wanted.letter().is_some_and(|it| self.terms.alphabet.contains(&it));
        let mut tiles = vec![wanted];
        for attempt in 0..TRIES {
            let tile = match attempt {
                ..OWN_DECOYS => self.tile_of(self.place()),
                _ if has_alphabet && attempt % 2 == 0 => {
                    let tile = |letter: Letter| Tile::new(letter.to_string(), Some(letter));
                    self.random.pick(&self.terms.alphabet).map(tile)
                }
                _ => {
                    let place = self.random.index(self.terms.words.len());
                    self.tile_of(place)
                }
            };
            let is_new = |tile: &Tile| {
                tiles.iter().all(|it| it.letter() != tile.letter() && it.face() != tile.face())
            };
            if let Some(tile) = tile.filter(|it| it.letter().is_some() && is_new(it)) {
                tiles.push(tile);
            }
        }
        tiles.truncate(1 + DECOYS);
        tiles
    }

    fn tile_of(&mut self, word: usize) -> Option<Tile> {
        let tiles = self.terms.words[word].tiles();
        tiles.get(self.random.index(tiles.len())).cloned()
    }
}
