use crate::choice::{Choice, choices};
use crate::games::Millis;
use crate::words::spelling::{Headword, Marking};

choices! {
    /// From the lowest.
    pub enum Rung {
        #[default]
        Look = ("look", "See it, hear it and copy it"),
        Build = ("build", "Build it from tiles, among decoys"),
        Fill = ("fill", "Fill in its hard letters"),
        Recall = ("recall", "Look, cover, write, check"),
        Test = ("test", "One try, with no verdict until the end"),
    }
}

impl Rung {
    pub fn above(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }

    pub fn has_tiles(self) -> bool {
        matches!(self, Self::Build | Self::Fill)
    }
}

/// It holds no clues or sentences, which change no verdict and would lengthen a pupil's link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    words: Vec<Headword>,
    pub marking: Marking,
    /// The one rung to be climbed, unless it is the whole ladder.
    pub only: Option<Rung>,
    /// After so long no further word is asked.
    pub time_limit: Option<Millis>,
}

impl Deal {
    /// Nothing if there are no words. Capitals cannot count where no word has a small letter.
    pub fn new(typed: &[String], mut marking: Marking, only: Option<Rung>) -> Option<Self> {
        marking.counts_capitals &= typed.iter().any(|word| word.contains(char::is_lowercase));
        let words: Vec<_> = typed.iter().map(|it| Headword::read(it, marking.language)).collect();
        (!words.is_empty()).then_some(Self { words, marking, only, time_limit: None })
    }

    pub fn words(&self) -> &[Headword] {
        &self.words
    }

    pub fn first_rung(&self) -> Rung {
        self.only.unwrap_or(Rung::Look)
    }

    /// The rung on which a word's first try is its mark.
    pub fn last_rung(&self) -> Rung {
        self.only.unwrap_or(Rung::Test)
    }

    /// A test by itself runs straight through.
    pub fn words_in_a_round(&self) -> usize {
        if self.only == Some(Rung::Test) { self.words.len() } else { 10 }
    }

    pub fn rounds(&self) -> usize {
        self.words.len().div_ceil(self.words_in_a_round())
    }
}
