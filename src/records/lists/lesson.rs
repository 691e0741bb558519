use super::{Accents, Anagrams, ClueTerms, ListGame, Order, WordList};
use crate::games::{Random, hangman, is_made_of, scramble};
use crate::records::GameSetup;
use crate::records::token::checksum;
use crate::words::{
    Difficulty, Graphemes, Letter, Lexicon, Matching, Orthography, Word, anagram_hash,
};

/// Enough for any real word, and within what a tape may hold.
const MOST_ANAGRAMS: usize = 20;

/// A list being played, by one pupil or by teams in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The list, with its letters told apart as its terms ask.
    pub list: WordList,
    /// How many teams take turns, if any do.
    pub teams: Option<usize>,
    /// Tells this list on these terms from any other.
    pub(crate) fingerprint: String,
}

impl Lesson {
    /// The lesson for a list.
    pub fn new(mut list: WordList, teams: Option<usize>) -> Self {
        let is_turkish = |word: &Word| word.tiles().iter().any(|tile| tile.face() == "İ");
        let matching = match list.terms.accents {
            Accents::Forgiven => Matching::Loose,
            Accents::Matched if list.entries.iter().any(|it| is_turkish(&it.word)) => {
                Matching::Turkish
            }
            Accents::Matched => Matching::Exact,
        };
        for entry in &mut list.entries {
            entry.word = entry.word.clone().with_matching(matching);
        }
        let address = list.route().to_string();
        let fingerprint = format!("list~{}~{}", address.len(), checksum(address.bytes()));
        Self { list, teams, fingerprint }
    }

    /// How its language's orthography is to be read.
    pub(crate) fn matching(&self) -> Matching {
        if self.list.terms.accents == Accents::Matched { Matching::Exact } else { Matching::Loose }
    }

    /// The same, with its words cut into the tiles of their language.
    #[must_use]
    pub(crate) fn respelled(mut self, orthography: &Orthography, graphemes: Graphemes) -> Self {
        for entry in &mut self.list.entries {
            entry.word = orthography.respell(&entry.word, graphemes);
        }
        self
    }

    /// The mode that its terms ask for, with its words.
    pub(crate) fn setup(&self) -> GameSetup {
        let mut setup =
            GameSetup::new(match (self.list.terms.game, self.list.terms.clock.limit()) {
                (ListGame::Hangman, _) => &hangman::modes::CLASSIC,
                (ListGame::Scramble, None) => &scramble::modes::RELAXED,
                (ListGame::Scramble, Some(_)) => &scramble::modes::CLASSIC,
            });
        setup.words = self.words();
        setup.in_language(self.list.language())
    }

    /// The teacher's clue for a word, unless the clues are left out.
    pub fn clue(&self, word: &Word) -> Option<&str> {
        let entry = self.list.entries.iter().find(|entry| entry.word == *word)?;
        entry.clue.as_deref().filter(|_| self.list.terms.clues != ClueTerms::LeftOut)
    }

    /// Whether there are clues to be asked for.
    pub fn sells_clues(&self) -> bool {
        self.list.terms.clues == ClueTerms::Bought && self.list.has_clues()
    }

    /// The list of just these words, to practise.
    pub(crate) fn practice_named(&self, words: &[&Word], mut name: String) -> WordList {
        name.truncate(name.chars().take(WordList::LONGEST_NAME).map(char::len_utf8).sum());
        let entries = self.list.entries.iter().filter(|entry| words.contains(&&entry.word));
        WordList { name, entries: entries.cloned().collect(), terms: self.list.terms }
    }

    /// Its deal in Hangman.
    pub fn hangman(&self, seed: u32) -> Option<hangman::Deal> {
        let mut deal = hangman::given(&self.in_order(seed), hangman::Mode::Classic)?;
        deal.time_limit = self.list.terms.clock.limit();
        Some(deal)
    }

    /// Its deal in Word Scramble. Where anagrams count, so do the list's own other words.
    pub fn scramble(&self, lexicon: &Lexicon, seed: u32) -> Option<scramble::Deal> {
        let (words, mode) = (self.in_order(seed), scramble::Mode::Relaxed);
        let dealt = scramble::given(&words, lexicon, mode, Difficulty::Normal, seed)?;
        let hash = |word: &Word| anagram_hash(&Letter::spell(word.letters()));
        let hashes: Vec<u32> = words.iter().map(hash).collect();
        let mut puzzles = dealt.puzzles().to_vec();
        for scramble::Puzzle { word, anagrams, .. } in &mut puzzles {
            let own = hash(word);
            for (other, _) in words.iter().zip(&hashes).filter(|other| *other.1 == own) {
                if other != word && is_made_of(word, other) && !anagrams.contains(other) {
                    anagrams.push(other.clone());
                }
            }
            anagrams.truncate(if self.list.terms.anagrams == Anagrams::Count {
                MOST_ANAGRAMS
            } else {
                0
            });
        }
        let mut deal = scramble::Deal::new(puzzles, self.list.terms.clock.limit(), dealt.seed)?;
        deal.is_timed_by_word = true;
        // Teams get different words, so a long one must be worth no more than a short one.
        deal.is_scored_by_word = self.teams.is_some();
        Some(deal)
    }

    fn words(&self) -> Vec<Word> {
        self.list.entries.iter().map(|entry| entry.word.clone()).collect()
    }

    fn in_order(&self, seed: u32) -> Vec<Word> {
        let mut words = self.words();
        if self.list.terms.order == Order::Shuffled {
            Random::new(seed).shuffle(&mut words);
        }
        words
    }
}
