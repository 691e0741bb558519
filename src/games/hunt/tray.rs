use super::Rack;
use crate::games::{Arrangement, Random, reshuffle};
use crate::words::{Letter, Lexicon, Tile, Word};

/// A rack's tiles while a word is being spelled from them. Only the finished word is a move, so
/// none of this is recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tray {
    word: Word,
    order: Arrangement,
    picked: Vec<usize>,
}

impl Tray {
    /// The rack as it is dealt.
    pub fn new(rack: &Rack) -> Self {
        Self { word: rack.word.clone(), order: rack.order.clone(), picked: Vec::new() }
    }

    /// The tiles as they lie, each with the number that names it.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, &Tile)> {
        self.order.iter().filter_map(|&id| Some((id, self.word.tiles().get(id)?)))
    }

    /// Whether this tile is in the word being spelled.
    pub fn is_picked(&self, tile: usize) -> bool {
        self.picked.contains(&tile)
    }

    /// Adds a tile to the word, and says whether it was free.
    pub fn pick(&mut self, tile: usize) -> bool {
        let is_free = self.order.contains(&tile) && !self.is_picked(tile);
        self.picked.extend(is_free.then_some(tile));
        is_free
    }

    /// Adds a tile with this letter to the word, and says whether one was free.
    pub fn pick_letter(&mut self, letter: Letter) -> bool {
        let free =
            self.tiles().find(|&(id, tile)| tile.letter() == Some(letter) && !self.is_picked(id));
        free.map(|(id, _)| id).is_some_and(|id| self.pick(id))
    }

    /// The same for a key. An S for which no tile is free is one half of the SS that stands for ß.
    pub(crate) fn pick_typed(&mut self, letter: Letter) -> bool {
        self.pick_letter(letter) || letter.as_char() == 'S' && self.pick_sharp_s()
    }

    fn pick_sharp_s(&mut self) -> bool {
        let last = self.picked.last().map(|&id| &self.word.tiles()[id]);
        let free = self.tiles().find(|&(id, tile)| tile.is_sharp_s() && !self.is_picked(id));
        let Some((id, _)) = free else { return last.is_some_and(Tile::is_sharp_s) };
        if last.is_some_and(|tile| tile.letter() == Letter::new('S')) {
            self.picked.pop();
        }
        self.pick(id)
    }

    /// Takes the last tile off the word, and says whether there was one.
    pub fn put_back(&mut self) -> bool {
        self.picked.pop().is_some()
    }

    /// The word so far, in lower case.
    pub fn word(&self) -> String {
        Letter::spell(self.picked.iter().filter_map(|&id| self.word.tiles().get(id)?.letter()))
    }

    /// Hands over the word and frees its tiles.
    pub fn take_word(&mut self) -> String {
        let word = self.word();
        self.picked.clear();
        word
    }

    /// Lays the free tiles out anew.
    pub fn shuffle(&mut self, lexicon: &Lexicon, random: &mut Random) {
        self.order =
            reshuffle(&self.word, &self.order, &|tile| !self.is_picked(tile), lexicon, random);
    }
}

#[cfg(test)]
mod tests {
    use super::Tray;
    use crate::words::orthography_tests::orthography;
    use crate::words::{Letter, Matching};

    #[test]
    fn ss_can_be_typed_for_a_sharp_s() {
        for (word, typed) in [("straßen", "strassen"), ("fußes", "fusses"), ("gruß", "gruss")] {
            let word = orthography("de", Matching::Loose).word(word).unwrap();
            let order = (0..word.tiles().len()).collect();
            let mut tray = Tray { word: word.clone(), order, picked: Vec::new() };
            assert!(typed.chars().filter_map(Letter::new).all(|it| tray.pick_typed(it)), "{typed}");
            assert_eq!(tray.word(), Letter::spell(word.letters()));
        }
    }
}
