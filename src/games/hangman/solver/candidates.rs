use super::{Candidate, Tally};
use crate::games::hangman::codes::{Code, Codes, LetterSet};
use crate::games::hangman::pattern::LONGEST;
use crate::games::hangman::{Pattern, Places};
use crate::words::{Category, Letter, Lexicon};

/// More words than this are a number, not a list.
const FEW: usize = 6;

/// The list from which candidates are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The answers of one category.
    Category(Category),
    /// All the answers.
    Answers,
    /// Every accepted word.
    Dictionary,
}

/// A pattern, and the words that fit it.
#[derive(Clone, Debug)]
pub(crate) struct Candidates<'a> {
    pattern: Pattern,
    codes: Codes,
    words: Vec<Candidate<'a>>,
}

impl<'a> Candidates<'a> {
    /// Those of some distinct lower-case spellings that fit. The answers take well under a slice.
    pub fn new(pattern: Pattern, spellings: impl IntoIterator<Item = &'a str>) -> Self {
        let mut candidates = Self { pattern, codes: Codes::default(), words: Vec::new() };
        for spelling in spellings {
            candidates.offer(spelling);
        }
        candidates
    }

    /// Adds a word if it fits.
    pub fn offer(&mut self, spelling: &'a str) {
        if !self.pattern.fits(spelling) {
            return;
        }
        let (letters, codes) = (LetterSet::default(), [Code::default(); LONGEST]);
        let mut word = Candidate { spelling, letters, codes, length: 0, id: self.words.len() };
        for (place, character) in word.codes.iter_mut().zip(spelling.chars()) {
            let Some(code) = self.codes.add(character) else { return };
            (*place, word.letters, word.length) = (code, word.letters.with(code), word.length + 1);
        }
        self.words.push(word);
    }

    /// Keeps the words that have this letter at just these places.
    pub fn narrow(&mut self, letter: Letter, places: Places) {
        self.pattern = self.pattern.with(letter, places);
        let code = self.codes.of(letter);
        self.words.retain(|word| code.map_or(Places::NONE, |code| word.places(code)) == places);
    }

    /// How many words fit.
    pub fn count(&self) -> usize {
        self.words.len()
    }

    /// How many of them hold this letter.
    pub fn holders(&self, letter: Letter) -> usize {
        let holding = |letter| self.words.iter().filter(|w| w.letters.contains(letter)).count();
        self.codes.of(letter).map_or(0, holding)
    }

    /// The greedy guess: the untried letter that most of them hold (the earliest, in a tie).
    pub fn likeliest(&self) -> Option<Letter> {
        let untried = self.untried();
        Tally::of(&self.words, untried).likeliest(untried).map(|code| self.codes.letter(code))
    }

    /// The words, if they are few. Answers were chosen for children and need no `censor`; the
    /// dictionary's words were not.
    pub fn examples(&self, censor: Option<&Lexicon>) -> Vec<&'a str> {
        if self.count() > FEW {
            return Vec::new();
        }
        let is_decent = |spelling: &&str| censor.is_none_or(|words| !words.is_offensive(spelling));
        self.words.iter().map(|word| word.spelling).filter(is_decent).collect()
    }

    pub fn untried(&self) -> LetterSet {
        self.codes.such_that(|letter| self.pattern.is_untried(letter))
    }

    pub fn codes(&self) -> &Codes {
        &self.codes
    }

    pub fn words(&self) -> &[Candidate<'a>] {
        &self.words
    }
}
