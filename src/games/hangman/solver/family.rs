//! Counting and splitting words by a letter. A *family* is the words that a guess leaves alike.

use crate::games::hangman::Places;
use crate::games::hangman::codes::{Code, LetterSet};
use crate::games::hangman::pattern::LONGEST;

/// A word that may be the answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    pub spelling: &'a str,
    pub letters: LetterSet,
    pub codes: [Code; LONGEST],
    pub length: u8,
    /// Tells it from the other candidates.
    pub id: usize,
}

impl Candidate<'_> {
    pub fn places(&self, letter: Code) -> Places {
        if self.letters.contains(letter) {
            Places::where_is(&letter, self.codes[..self.length.into()].iter().copied())
        } else {
            Places::NONE
        }
    }
}

/// How many words hold each letter.
#[derive(Clone, Debug)]
pub(crate) struct Tally([u32; Code::COUNT]);

impl Tally {
    pub fn of(words: &[Candidate], counted: LetterSet) -> Self {
        let mut holders = [0; Code::COUNT];
        for word in words {
            for letter in word.letters.intersection(counted).iter() {
                holders[letter.index()] += 1;
            }
        }
        Self(holders)
    }

    pub fn holders(&self, letter: Code) -> usize {
        self.0[letter.index()] as usize
    }

    /// The letter that most words hold (the earliest, in a tie), if any holds one.
    pub fn likeliest(&self, among: LetterSet) -> Option<Code> {
        let (mut likeliest, mut most) = (None, 0);
        for letter in among.iter() {
            if self.holders(letter) > most {
                (likeliest, most) = (Some(letter), self.holders(letter));
            }
        }
        likeliest
    }
}

/// Moves the words with `letter` at just these places to the front, and counts them.
pub(super) fn bring_forward(words: &mut [Candidate], letter: Code, places: Places) -> usize {
    let mut found = 0;
    for index in 0..words.len() {
        if words[index].places(letter) == places {
            words.swap(found, index);
            found += 1;
        }
    }
    found
}

/// Rearranges the words into the families that a guess makes, each with what it would show.
pub(crate) fn families<'w, 'a>(
    mut words: &'w mut [Candidate<'a>],
    letter: Code,
) -> impl Iterator<Item = (Places, &'w mut [Candidate<'a>])> {
    std::iter::from_fn(move || {
        let places = words.first()?.places(letter);
        let size = bring_forward(words, letter, places);
        Some((places, words.split_off_mut(..size)?))
    })
}
