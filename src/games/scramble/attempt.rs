//! The tiles and slots of one word. What a move earns or costs is for the rules to say.

use super::Puzzle;
use crate::games::{Arrangement, Millis, Random, is_arrangement};
use crate::words::{Letter, Tile, Word};

/// One place in the word being built. A tile is named by its place in the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Holds something that is not a letter, and is shown from the start.
    Fixed,
    /// Waits for a letter.
    Empty,
    /// Was filled by the player.
    Typed {
        /// The tile put there.
        tile: usize,
        /// What it earned.
        points: u32,
    },
    /// Was filled by a hint, with this tile.
    Hinted(usize),
}

impl Slot {
    fn tile(self) -> Option<usize> {
        match self {
            Self::Typed { tile, .. } | Self::Hinted(tile) => Some(tile),
            Self::Fixed | Self::Empty => None,
        }
    }
}

/// One word being unscrambled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    puzzle: Puzzle,
    order: Arrangement,
    slots: Vec<Slot>,
    /// Each wrong letter with the slot that it was tried in.
    mistakes: Vec<(Letter, usize)>,
    pub(super) has_clue: bool,
    pub(super) time: Millis,
    pub(super) charged: Millis,
    pub(super) is_timed_out: bool,
}

impl Attempt {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        let slot = |tile: &Tile| if tile.letter().is_some() { Slot::Empty } else { Slot::Fixed };
        Self {
            order: puzzle.order.clone(),
            slots: puzzle.word.tiles().iter().map(slot).collect(),
            mistakes: Vec::new(),
            has_clue: false,
            time: 0,
            charged: 0,
            is_timed_out: false,
            puzzle,
        }
    }

    /// The word being unscrambled.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How the tiles lie now, used ones included.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// The places of the word being built.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The slot that the next letter goes into.
    pub fn cursor(&self) -> Option<usize> {
        self.empty_slots().next()
    }

    /// What a slot shows, unless it is empty.
    pub fn shown(&self, slot: usize) -> Option<&Tile> {
        let tile = match self.slots.get(slot)? {
            Slot::Fixed => slot,
            filled => filled.tile()?,
        };
        self.puzzle.word.tiles().get(tile)
    }

    /// Whether this tile has yet to be placed.
    pub fn is_free(&self, tile: usize) -> bool {
        self.slots.iter().all(|slot| slot.tile() != Some(tile))
    }

    /// The wrong letters tried, each once.
    pub fn wrong_letters(&self) -> Vec<Letter> {
        let mut letters = Vec::new();
        for (letter, _) in &self.mistakes {
            if !letters.contains(letter) {
                letters.push(*letter);
            }
        }
        letters
    }

    /// How many wrong letters were charged for.
    pub(super) fn mistakes(&self) -> usize {
        self.mistakes.len()
    }

    /// How many times help was bought: each hint, and the clue.
    pub(super) fn helps(&self) -> usize {
        let hints = self.slots.iter().filter(|slot| matches!(slot, Slot::Hinted(_))).count();
        hints + usize::from(self.has_clue)
    }

    /// Its wrong letters, hints and bought clue together.
    pub(crate) fn slips(&self) -> usize {
        self.mistakes() + self.helps()
    }

    /// Whether the clue has been bought.
    pub fn has_clue(&self) -> bool {
        self.has_clue
    }

    /// How long the word has been on the table.
    pub fn time(&self) -> Millis {
        self.time
    }

    /// What its wrong letters, help and skip took off the clock, on top of that.
    pub fn charged(&self) -> Millis {
        self.charged
    }

    /// Whether the word's own clock ran out.
    pub fn is_timed_out(&self) -> bool {
        self.is_timed_out
    }

    /// Whether a hint is on offer: never for the last letter.
    pub fn can_hint(&self) -> bool {
        self.empty_slots().nth(1).is_some()
    }

    /// The word that the player spelled, once every slot is filled.
    pub fn solution(&self) -> Option<&Word> {
        self.fitting().next().filter(|_| self.cursor().is_none())
    }

    pub(super) fn letter_points(&self) -> u32 {
        let points = |slot: &Slot| if let Slot::Typed { points, .. } = slot { *points } else { 0 };
        self.slots.iter().map(points).sum()
    }

    /// The tile that this letter would put in the next slot, if some word goes on that way.
    pub(super) fn wanted_tile(&self, letter: Letter) -> Option<&Tile> {
        let slot = self.cursor()?;
        let mut wanted = self.fitting().filter_map(|word| word.tiles().get(slot));
        wanted.find(|tile| tile.letter() == Some(letter))
    }

    /// Puts a tile for this letter in the next slot, if some word goes on that way. Of several
    /// equal tiles, the one that was `tapped` is used.
    pub(super) fn place(
        &mut self,
        letter: Letter,
        tapped: Option<usize>,
        points: u32,
    ) -> Option<()> {
        let slot = self.cursor()?;
        let tile = self.free_tile(self.wanted_tile(letter)?, tapped)?;
        self.slots[slot] = Slot::Typed { tile, points };
        Some(())
    }

    /// Notes a wrong letter, and says whether it is new in this slot.
    pub(super) fn note_mistake(&mut self, letter: Letter) -> bool {
        let mistake = (letter, self.cursor().unwrap_or_default());
        let is_new = !self.mistakes.contains(&mistake);
        if is_new {
            self.mistakes.push(mistake);
        }
        is_new
    }

    /// Frees the last tile that the player placed.
    pub(super) fn take_back(&mut self) -> Option<Letter> {
        let slot = self.slots.iter().rposition(|slot| matches!(slot, Slot::Typed { .. }))?;
        let letter = self.shown(slot)?.letter();
        self.slots[slot] = Slot::Empty;
        letter
    }

    /// Fills a random empty slot, and says with what and which.
    pub(super) fn hint(&mut self, random: &mut Random) -> Option<(Letter, usize)> {
        if !self.can_hint() {
            return None;
        }
        let slot = random.pick(&self.empty_slots().collect::<Vec<_>>())?;
        let wanted = self.fitting().next()?.tiles().get(slot)?;
        let letter = wanted.letter()?;
        self.slots[slot] = Slot::Hinted(self.free_tile(wanted, None)?);
        Some((letter, slot))
    }

    /// Lays the tiles out anew, provided that they are the same tiles.
    pub(super) fn arrange(&mut self, order: &[usize]) -> Option<()> {
        is_arrangement(&self.puzzle.word, order).then(|| self.order = order.to_vec())
    }

    fn empty_slots(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.slots.len()).filter(|&slot| self.slots[slot] == Slot::Empty)
    }

    /// The words that agree with every filled slot, the answer first.
    fn fitting(&self) -> impl Iterator<Item = &Word> {
        std::iter::once(&self.puzzle.word).chain(&self.puzzle.anagrams).filter(|word| {
            let mut tiles = word.tiles().iter().enumerate();
            tiles.all(|(slot, tile)| self.shown(slot).is_none_or(|shown| shown == tile))
        })
    }

    fn free_tile(&self, wanted: &Tile, preferred: Option<usize>) -> Option<usize> {
        let mut tiles = preferred.iter().chain(&self.order).copied();
        tiles.find(|&tile| self.puzzle.word.tiles().get(tile) == Some(wanted) && self.is_free(tile))
    }
}
