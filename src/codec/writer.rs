use super::{DIGIT_BITS, DIGRAPH, Digits, width};
use crate::choice::Choice;
use crate::words::{Category, Language, Letter, Tile, Word};

/// Packs values into bits. [`Reader`](super::Reader) has a method of the same name for each.
#[derive(Default)]
pub struct Writer {
    digits: Digits,
    spare_bits: u32,
    characters: Vec<char>,
    topics: Vec<Category>,
    language: Option<Language>,
    tiles: Vec<Tile>,
}

impl Writer {
    pub fn finish(self) -> Digits {
        self.digits
    }

    pub fn flag(&mut self, is_set: bool) {
        if self.spare_bits == 0 {
            self.digits.push(0);
            self.spare_bits = DIGIT_BITS;
        }
        self.spare_bits -= 1;
        if let Some(digit) = self.digits.last_mut() {
            *digit |= u8::from(is_set) << self.spare_bits;
        }
    }

    /// An Exp-Golomb code: short for numbers below 2 to the power of `scale`, and able to hold any.
    pub fn number(&mut self, number: u32, scale: u32) {
        let code = u64::from(number) + (1 << scale);
        self.bits(0, code.ilog2() - scale);
        self.bits(code, code.ilog2() + 1);
    }

    pub fn optional_number(&mut self, number: Option<u32>, scale: u32) {
        self.flag(number.is_some());
        if let Some(number) = number {
            self.number(number, scale);
        }
    }

    pub fn seed(&mut self, seed: u32) {
        self.bits(seed.into(), u32::BITS);
    }

    pub fn count(&mut self, count: usize) {
        self.number(u32::try_from(count).unwrap_or(u32::MAX), 2);
    }

    /// One of `0..=last`, in no more bits than that takes.
    pub fn index(&mut self, index: usize, last: usize) {
        self.bits(index as u64, width(last));
    }

    pub fn choice<C: Choice>(&mut self, choice: C) {
        self.number(u32::try_from(choice.index()).unwrap_or(u32::MAX), 0);
    }

    pub fn optional_choice<C: Choice>(&mut self, choice: Option<C>) {
        self.flag(choice.is_some());
        if let Some(choice) = choice {
            self.choice(choice);
        }
    }

    /// A character is spelled out once, and from then on named by its place among those seen. So
    /// any alphabet costs five or six bits a letter.
    pub fn character(&mut self, character: char) {
        let known = self.characters.iter().position(|&known| known == character);
        self.index(known.unwrap_or(self.characters.len()), self.characters.len());
        if known.is_none() {
            self.number(character.into(), 7);
            self.characters.push(character);
        }
    }

    pub fn text(&mut self, text: &str) {
        self.count(text.chars().count());
        text.chars().for_each(|character| self.character(character));
    }

    pub fn clue(&mut self, clue: Option<&str>) {
        self.flag(clue.is_some());
        if let Some(clue) = clue {
            self.text(clue);
        }
    }

    pub fn letter(&mut self, letter: Letter) {
        if letter.is_digraph() {
            self.character(DIGRAPH);
            self.text(&letter.to_string());
        } else {
            self.character(letter.as_char());
        }
    }

    /// A word that has a language is written as an empty one and then tile by tile, so that it
    /// replays without its alphabet, and however that changes.
    pub fn word(&mut self, word: &Word) {
        let Some(language) = word.language() else {
            self.text(&word.to_string());
            return self.choice(word.matching());
        };
        self.text("");
        self.choice(word.matching());
        let is_new = self.language.replace(language) != Some(language);
        self.clue(is_new.then_some(language.tag()));
        self.clue(word.text());
        self.count(word.tiles().len());
        word.tiles().iter().for_each(|tile| self.tile(tile));
    }

    /// Like a character, a tile is spelled out only once.
    fn tile(&mut self, tile: &Tile) {
        let known = self.tiles.iter().position(|known| known == tile);
        self.index(known.unwrap_or(self.tiles.len()), self.tiles.len());
        if known.is_none() {
            self.text(tile.face());
            self.flag(tile.letter().is_some());
            tile.letter().into_iter().for_each(|letter| self.letter(letter));
            self.tiles.push(tile.clone());
        }
    }

    /// Like a character, a topic is spelled out only once.
    pub fn topic(&mut self, topic: Option<Category>) {
        self.flag(topic.is_some());
        let Some(topic) = topic else { return };
        let known = self.topics.iter().position(|&known| known == topic);
        self.index(known.unwrap_or(self.topics.len()), self.topics.len());
        if known.is_none() {
            self.text(topic.id());
            self.topics.push(topic);
        }
    }

    fn bits(&mut self, value: u64, count: u32) {
        (0..count).rev().for_each(|bit| self.flag(value >> bit & 1 == 1));
    }
}
