use std::sync::{Arc, OnceLock};

use super::pack::{self, Pack, PackError};
use super::speller::{IN_ANY_LANGUAGE, Opener, Spelled, Speller};
use super::{Language, Letter, Orthography, Word};

/// Knows which spellings are words, and which must never be shown.
///
/// The full dictionary is one of these. [`Answers`](super::Answers) carries a small one that is
/// complete for any arrangement of an answer's letters.
#[derive(Debug)]
pub struct Lexicon {
    accepted: Vec<Box<str>>,
    /// The [`anagram_hash`] of each accepted word. They are worked out on first use, as only Word
    /// Scramble needs them.
    hashes: OnceLock<Vec<u32>>,
    blocked: Vec<Box<str>>,
    unsightly: Vec<Box<str>>,
    pub(super) speller: Arc<dyn Speller>,
}

impl Lexicon {
    pub(super) fn from_sections(
        [accepted, blocked, unsightly]: [&str; 3],
        speller: Arc<dyn Speller>,
    ) -> Result<Self, PackError> {
        Ok(Self {
            accepted: pack::words(accepted)?,
            hashes: OnceLock::new(),
            blocked: pack::words(blocked)?,
            unsightly: pack::words(unsightly)?,
            speller,
        })
    }

    /// How its language writes, unless that is English.
    pub(crate) fn orthography(&self) -> Option<&Orthography> {
        self.speller.orthography()
    }

    /// The same as its words' [`Word::language`].
    pub(crate) fn language(&self) -> Option<Language> {
        self.speller.language()
    }

    /// What a word is looked up by, if it is of this language.
    pub(crate) fn spelling(&self, word: &Word) -> Option<String> {
        self.speller.spelling(word)
    }

    /// The word that has this spelling, with its accents if it is listed.
    pub(crate) fn word(&self, spelling: &str) -> Option<Word> {
        self.speller.words(spelling).into_iter().next()
    }

    /// Every accepted word, in alphabetical order.
    pub(crate) fn accepted(&self) -> &[Box<str>] {
        &self.accepted
    }

    /// Whether this lower-case spelling is an accepted word.
    pub fn accepts(&self, spelling: &str) -> bool {
        is_listed(&self.accepted, spelling)
    }

    /// Whether this lower-case spelling is an offensive word, or has a glaring one inside it.
    pub fn is_offensive(&self, spelling: &str) -> bool {
        is_listed(&self.blocked, spelling)
            || self.unsightly.iter().any(|fragment| spelling.contains(&**fragment))
    }

    /// Whether a word is accepted, yet unfit to count as a pupil's answer. Only the dictionary and
    /// the pack of all answers know.
    pub(crate) fn is_unfit(&self, word: &Word) -> bool {
        is_listed(&self.blocked, &(Letter::spell(word.letters()) + "="))
    }

    /// Whether just these letters, in a row, must not be seen on a class's sheet.
    pub(crate) fn is_unfit_to_print(&self, spelling: &str) -> bool {
        let after = self.blocked.partition_point(|word| **word < *spelling);
        let next = self.blocked.get(after).and_then(|word| word.strip_prefix(spelling));
        matches!(next, Some("" | "=")) || is_listed(&self.unsightly, spelling)
    }

    /// The other accepted words made of exactly this word's tiles.
    pub fn anagrams(&self, word: &Word) -> Vec<Word> {
        let Some(spelling) = self.spelling(word) else { return Vec::new() };
        let wanted = anagram_hash(&spelling);
        let hashes = self
            .hashes
            .get_or_init(|| self.accepted.iter().map(|word| anagram_hash(word)).collect());
        std::iter::zip(hashes, &self.accepted)
            .filter(|&(&hash, _)| hash == wanted)
            .map(|(_, other)| &**other)
            .filter(|&other| other != spelling)
            .flat_map(|other| self.speller.words(other))
            .filter_map(|other| word.rearranged_as(&other))
            .collect()
    }
}

impl Pack for Lexicon {
    fn unpack(text: &str) -> Result<Self, PackError> {
        Self::open(text, IN_ANY_LANGUAGE)
    }
}

impl Spelled for Lexicon {
    fn open(text: &str, opener: Opener) -> Result<Self, PackError> {
        let (speller, text) = opener(text)?;
        Self::from_sections(pack::sections(text)?, speller)
    }
}

/// Whether `word` can be made from `tiles`, each used at most once.
pub(crate) fn can_spell(tiles: &str, word: &str) -> bool {
    let count = |text: &str, wanted: char| text.chars().filter(|&letter| letter == wanted).count();
    word.chars().all(|letter| count(word, letter) <= count(tiles, letter))
}

fn is_listed(sorted: &[Box<str>], spelling: &str) -> bool {
    sorted.binary_search_by(|word| (**word).cmp(spelling)).is_ok()
}

/// A number that anagrams share and few other words do, so that most pairs need no closer look.
pub(crate) fn anagram_hash(spelling: &str) -> u32 {
    spelling.chars().map(|letter| u32::from(letter).wrapping_pow(7)).fold(0, u32::wrapping_add)
}
