//! Guesses at a word that no list holds, from the letters that other words have in like places.

use super::Task;
use crate::games::hangman::Pattern;
use crate::games::hangman::codes::{Code, Codes, LetterSet};
use crate::words::{Letter, Lexicon, Orthography};

const WORDS_IN_A_SLICE: usize = 1_500;
/// How many neighbours on each side of a blank are compared, at most.
const REACH: usize = 4;
/// How many sightings a looser match counts for beside those of a closer one.
const DOUBT: u64 = 8;
/// Chances are fractions of this.
const CERTAIN: u64 = 1 << 24;
/// A letter's chance before any sighting.
const UNSEEN: u64 = CERTAIN / 26;

/// A set of a pattern's places, shifted up by one to leave a bit for the edge at each end.
type Spots = u32;
/// How often each letter was seen.
type Sightings = [u32; Code::COUNT];

/// Reads the dictionary for stretches that match the surroundings of each blank.
#[derive(Clone, Debug)]
pub(crate) struct Context<'a> {
    unread: std::slice::Chunks<'a, Box<str>>,
    codes: Codes,
    untried: LetterSet,
    blanks: Spots,
    /// Where each letter could stand.
    spots: [Spots; Code::COUNT],
    last_edge: usize,
    /// For each spot, what stood there in stretches that matched one, two, … neighbours each way.
    seen: Vec<[Sightings; REACH]>,
}

impl<'a> Context<'a> {
    pub fn new(pattern: Pattern, dictionary: &'a Lexicon) -> Self {
        let (mut codes, alphabet) =
            (Codes::default(), dictionary.orthography().map(Orthography::alphabet));
        for letter in alphabet.unwrap_or_default() {
            codes.add(letter.spelled());
        }
        let is_own = |letter| alphabet.is_none_or(|alphabet| alphabet.contains(&letter));
        let untried = codes.such_that(|letter| is_own(letter) && pattern.is_untried(letter));
        let blanks = Spots::from(pattern.blanks().0) << 1;
        let mut spots = [0; Code::COUNT];
        untried.iter().for_each(|letter| spots[letter.index()] = blanks);
        for (place, shown) in pattern.shown().enumerate() {
            if let Some(letter) = shown.and_then(|letter| codes.of(letter)) {
                spots[letter.index()] |= 2 << place;
            }
        }
        let last_edge = pattern.shown().len() + 1;
        let unread = dictionary.accepted().chunks(WORDS_IN_A_SLICE);
        let seen = vec![[[0; Code::COUNT]; REACH]; last_edge];
        Self { unread, codes, untried, blanks, spots, last_edge, seen }
    }

    fn read(&mut self, spelling: &[Code]) {
        for (at, letter) in spelling.iter().enumerate() {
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

    fn spots_of(&self, spelling: &[Code], at: usize, edge: usize) -> Spots {
        spelling.get(at).map_or(1 << edge, |letter| self.spots[letter.index()])
    }

    /// The letter least likely to be absent from every blank.
    fn likeliest(&self) -> Letter {
        let absence = |&letter: &Code| {
            let blanks =
                self.seen.iter().enumerate().filter(|(spot, _)| (self.blanks >> spot) & 1 == 1);
            blanks
                .fold(CERTAIN, |absent, (_, seen)| absent - absent * chance(letter, seen) / CERTAIN)
        };
        // A game ends before the alphabet does, so the default is never needed.
        self.codes.letter(self.untried.iter().min_by_key(absence).unwrap_or_default())
    }
}

/// A letter's chance at one blank. Closer matches outweigh looser ones as far as they are many.
fn chance(letter: Code, seen: &[Sightings]) -> u64 {
    seen.iter().fold(UNSEEN, |looser, sightings| {
        let all: u64 = sightings.iter().copied().map(u64::from).sum();
        (u64::from(sightings[letter.index()]) * CERTAIN + DOUBT * looser) / (all + DOUBT)
    })
}

impl Task for Context<'_> {
    type Output = Letter;

    fn work(&mut self) -> Option<Letter> {
        let Some(spellings) = self.unread.next() else { return Some(self.likeliest()) };
        let mut codes = Vec::new();
        for spelling in spellings {
            codes.clear();
            codes.extend(spelling.chars().filter_map(|character| self.codes.get(character)));
            self.read(&codes);
        }
        None
    }
}
