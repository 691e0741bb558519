//! Counting and splitting words by a letter. A *family* is the words that a guess leaves alike.

use crate::games::hangman::Places;
use crate::games::hangman::latin::{Latin, LetterSet};

/// A word that may be the answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    pub spelling: &'a str,
    pub letters: LetterSet,
    /// Tells it from the other candidates.
    pub id: usize,
}

impl Candidate<'_> {
    pub fn places(&self, letter: Latin) -> Places {
        if self.letters.contains(letter) {
            Places::of_latin(letter, self.spelling)
        } else {
            Places::NONE
        }
    }
}

/// How many words hold each letter.
#[derive(Clone, Debug)]
pub(crate) struct Tally([usize; Latin::COUNT]);

impl Tally {
    pub fn of(words: &[Candidate], counted: LetterSet) -> Self {
        let mut holders = [0; Latin::COUNT];
        for word in words {
            for letter in word.letters.intersection(counted).iter() {
                holders[letter.index()] += 1;
            }
        }
        Self(holders)
    }

    pub fn holders(&self, letter: Latin) -> usize {
        self.0[letter.index()]
    }

    /// The letter that most words hold (the earliest, in a tie), if any holds one.
    pub fn likeliest(&self, among: LetterSet) -> Option<Latin> {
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
pub(super) fn bring_forward(words: &mut [Candidate], letter: Latin, places: Places) -> usize {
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
    letter: Latin,
) -> impl Iterator<Item = (Places, &'w mut [Candidate<'a>])> {
    std::iter::from_fn(move || {
        let places = words.first()?.places(letter);
        let size = bring_forward(words, letter, places);
        Some((places, words.split_off_mut(..size)?))
    })
}
