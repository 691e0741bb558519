//! Word Snake: eat the letters of each word in order, among decoys. The edges are open and the snake
//! slides over itself, so that only spelling can go wrong.

mod letters;
#[cfg(test)]
mod tests;

pub use self::letters::Offer;
use super::coils::Coils;
use super::referee::Referee;
use super::variant::{Variant, VariantDeal, Variation};
use super::{Board, Deal, Field, Goal};
use crate::codec::{Counted, FormatError, Limit, Reader, Result, Writer};
use crate::games::tape::WORDS;
use crate::games::{Random, Summary};
use crate::linked_list::LinkedList;
use crate::words::{Letter, Tile, Word};

const LETTER_POINTS: u32 = 10;
const SLIP_COST: u32 = 5;
const FLAWLESS_POINTS: u32 = 20;
/// The steps for which a finished word is on show.
const WORD_SHOWN: u32 = 7;
const ALPHABET: Limit = Limit(1_000, Counted::Characters);

pub type WordSnake = Variant<Speller>;
pub type WordSnakeDeal = VariantDeal<Terms>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// At least one.
    pub words: Vec<Word>,
    /// Decoys come from here, and from the words themselves.
    pub alphabet: Vec<Letter>,
}

/// What the last step ate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bite {
    Right,
    Wrong(Tile),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Speller {
    terms: Terms,
    /// The wrong letters eaten in each word met, ending with the one in play.
    slips: Vec<usize>,
    /// The letters of that word that the snake carries, a node for each segment from its neck back.
    pub eaten: LinkedList<Tile>,
    pub offers: Vec<Offer>,
    pub bite: Option<Bite>,
    coils: Coils,
    bare_length: usize,
    random: Random,
}

impl Speller {
    pub fn words(&self) -> &[Word] {
        &self.terms.words
    }

    /// The place of the word in play.
    pub fn place(&self) -> usize {
        self.slips.len() - 1
    }

    pub fn word(&self) -> &Word {
        &self.terms.words[self.place()]
    }

    pub fn slips(&self) -> usize {
        self.slips[self.place()]
    }

    pub fn is_spelled(&self) -> bool {
        self.wanted().is_none()
    }

    /// Each word that has been spelled, with the wrong letters that it took.
    pub fn finished(&self) -> impl Iterator<Item = (&Word, usize)> {
        let count = self.place() + usize::from(self.is_spelled());
        self.terms.words.iter().zip(self.slips.iter().copied()).take(count)
    }

    fn wanted(&self) -> Option<&Tile> {
        self.word().tiles().iter().filter(|tile| tile.letter().is_some()).nth(self.eaten.len())
    }

    fn begin_next_word(&mut self, field: &mut Field) {
        while self.coils.shed(field, self.bare_length) {}
        self.eaten = LinkedList::default();
        self.slips.push(0);
    }

    /// Gives the steps that the snake then rests for.
    fn swallow(&mut self, field: &mut Field, tile: Tile) -> u32 {
        self.eaten.push_head(tile);
        self.bite = Some(Bite::Right);
        field.meals += 1;
        field.points += LETTER_POINTS;
        self.set_out_letters(field);
        if !self.is_spelled() {
            return 0;
        }
        field.points += if self.slips() == 0 { FLAWLESS_POINTS } else { 0 };
        // With nothing left to eat, the game is won.
        field.free_cells = self.terms.words.len() - self.slips.len();
        WORD_SHOWN
    }
}

impl Referee for Speller {
    fn lay_out(&mut self, deal: &Deal, seed: u32) -> Field {
        let mut field = Field::new(deal, seed);
        field.apples.clear();
        self.coils = Coils::of(&field);
        self.bare_length = field.bodies[0].segments.len();
        self.random = Random::new(seed);
        self.set_out_letters(&field);
        field
    }

    fn step(&mut self, field: &mut Field) -> u32 {
        self.bite = None;
        let is_new_word = self.is_spelled();
        if is_new_word {
            self.begin_next_word(field);
        }
        let Some(cell) = field.target(&field.bodies[0]) else { return 0 };
        let offer = self.offers.extract_if(.., |offer| offer.cell == cell).next();
        let is_right =
            offer.as_ref().map(|offer| &offer.tile).is_some_and(|it| Some(it) == self.wanted());
        self.coils.slither(field, cell, is_right);
        match offer {
            Some(offer) if is_right => return self.swallow(field, offer.tile),
            Some(offer) => {
                let place = self.place();
                self.slips[place] += 1;
                self.bite = Some(Bite::Wrong(offer.tile));
                field.points = field.points.saturating_sub(SLIP_COST);
            }
            None if is_new_word => self.set_out_letters(field),
            None => {}
        }
        0
    }
}

impl Variation for Speller {
    const TAG: u32 = 10;
    type Terms = Terms;

    fn new(terms: Terms) -> Self {
        Self {
            terms,
            slips: vec![0],
            eaten: LinkedList::default(),
            offers: Vec::new(),
            bite: None,
            coils: Coils::default(),
            bare_length: 0,
            random: Random::new(0),
        }
    }

    fn write_terms(terms: &Terms, writer: &mut Writer) {
        writer.count(terms.words.len());
        terms.words.iter().for_each(|word| writer.word(word));
        writer.count(terms.alphabet.len());
        terms.alphabet.iter().for_each(|&letter| writer.letter(letter));
    }

    fn read_terms(plain: &Deal, reader: &mut Reader) -> Result<Terms> {
        let words = reader.list(WORDS, Reader::word)?;
        let alphabet = reader.list(ALPHABET, Reader::letter)?;
        let mut open = Board::new(plain.board.rows(), plain.board.columns());
        open.wraps = true;
        let is_sound = plain.board == open
            && plain.goal == Goal::FillBoard
            && !words.is_empty()
            && words.iter().all(|word| word.letters().next().is_some());
        is_sound.then_some(Terms { words, alphabet }).ok_or(FormatError::Damaged)
    }
}

impl Summary for WordSnake {
    fn detail(&self) -> String {
        let flawless = self.referee().finished().filter(|&(_, slips)| slips == 0).count();
        format!("{flawless} of {} flawless", self.referee().words().len())
    }
}
