//! Guesses at a word that no list holds, from the letters that other words have in like places.

use super::Task;
use crate::games::hangman::Pattern;
use crate::games::hangman::latin::{Latin, LetterSet};
use crate::words::{Letter, Lexicon};

const WORDS_IN_A_SLICE: usize = 1_500;
/// How many neighbours on each side of a blank are compared, at most.
const REACH: usize = 4;
/// How many sightings a looser match counts for beside those of a closer one.
const DOUBT: u64 = 8;
/// Chances are fractions of this.
const CERTAIN: u64 = 1 << 24;

/// A set of a pattern's places, shifted up by one to leave a bit for the edge at each end.
type Spots = u32;
/// How often each letter was seen.
type Sightings = [u32; Latin::COUNT];

/// Reads the dictionary for stretches that match the surroundings of each blank.
#[derive(Clone, Debug)]
pub(crate) struct Context<'a> {
    unread: std::slice::Chunks<'a, Box<str>>,
    untried: LetterSet,
    blanks: Spots,
    /// Where each letter could stand.
    spots: [Spots; Latin::COUNT],
    last_edge: usize,
    /// For each spot, what stood there in stretches that matched one, two, … neighbours each way.
    seen: Vec<[Sightings; REACH]>,
}

impl<'a> Context<'a> {
    pub fn new(pattern: Pattern, dictionary: &'a Lexicon) -> Self {
        let (untried, blanks) = (pattern.untried(), Spots::from(pattern.blanks().0) << 1);
        let mut spots = [0; Latin::COUNT];
        untried.iter().for_each(|letter| spots[letter.index()] = blanks);
        for (place, shown) in pattern.shown().enumerate() {
            if let Some(letter) = shown.and_then(Latin::of) {
                spots[letter.index()] |= 2 << place;
            }
        }
        let last_edge = pattern.shown().len() + 1;
        let unread = dictionary.accepted().chunks(WORDS_IN_A_SLICE);
        let seen = vec![[[0; Latin::COUNT]; REACH]; last_edge];
        Self { unread, untried, blanks, spots, last_edge, seen }
    }

    fn read(&mut self, spelling: &[u8]) {
        for (at, &byte) in spelling.iter().enumerate() {
            let Some(letter) = Latin::of_byte(byte) else { continue };
            // Every blank is matched at once, a bit each.
            let mut matching = self.spots[letter.index()] & self.blanks;
            for reach in 1..=REACH {
                if matching == 0 {
                    break;
                }
                // An edge must meet an edge; past it there is nothing left to compare.
                if reach <= at + 1 {
                    matching &= self.spots_of(spelling, at.wrapping_sub(reach), 0) << reach;
                }
                if at + reach <= spelling.len() {
                    matching &= self.spots_of(spelling, at + reach, self.last_edge) >> reach;
                }
                let mut left = matching;
                while left != 0 {
                    self.seen[left.trailing_zeros() as usize][reach - 1][letter.index()] += 1;
                    left &= left - 1;
                }
            }
        }
    }

    fn spots_of(&self, spelling: &[u8], at: usize, edge: usize) -> Spots {
        match spelling.get(at) {
            Some(&byte) => Latin::of_byte(byte).map_or(0, |letter| self.spots[letter.index()]),
            None => 1 << edge,
        }
    }

    /// The letter least likely to be absent from every blank.
    fn likeliest(&self) -> Letter {
        let absence = |&letter: &Latin| {
            let blanks =
                self.seen.iter().enumerate().filter(|(spot, _)| (self.blanks >> spot) & 1 == 1);
            blanks
                .fold(CERTAIN, |absent, (_, seen)| absent - absent * chance(letter, seen) / CERTAIN)
        };
        // A game ends before the alphabet does, so the default is never needed.
        self.untried.iter().min_by_key(absence).unwrap_or_default().letter()
    }
}

/// A letter's chance at one blank. Closer matches outweigh looser ones as far as they are many.
fn chance(letter: Latin, seen: &[Sightings]) -> u64 {
    seen.iter().fold(CERTAIN / Latin::COUNT as u64, |looser, sightings| {
        let all: u64 = sightings.iter().copied().map(u64::from).sum();
        (u64::from(sightings[letter.index()]) * CERTAIN + DOUBT * looser) / (all + DOUBT)
    })
}

impl Task for Context<'_> {
    type Output = Letter;

    fn work(&mut self) -> Option<Letter> {
        let Some(spellings) = self.unread.next() else { return Some(self.likeliest()) };
        for spelling in spellings {
            self.read(spelling.as_bytes());
        }
        None
    }
}
