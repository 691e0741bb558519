use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Accents, Anagrams, Assignment, ClueTerms, ListGame, Order, Purpose, WordList};
use crate::choice::Choice;
use crate::games::spell::modes::STEP;
use crate::games::{Random, hangman, is_made_of, scramble, snake, spell};
use crate::records::GameSetup;
use crate::records::token::checksum;
use crate::words::list::Entry;
use crate::words::spelling::{Headword, blanked};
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
    /// The list as it was set. Its entries are in the same places.
    pub(crate) set: Arc<Assignment>,
}

impl Lesson {
    /// How the slot of each begins.
    pub(crate) const SLOT: &str = "list~";

    pub(crate) fn of(set: Assignment, teams: Option<usize>) -> Self {
        let mut list = set.list.clone();
        if set.plan.plays_cores {
            keep_to_cores(&mut list);
        }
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
        let address = set.route().to_string();
        let fingerprint = format!("{}{}~{}", Self::SLOT, address.len(), checksum(address.bytes()));
        Self { list, teams, fingerprint, set: Arc::new(set) }
    }

    /// Whether its result goes to a teacher.
    pub(crate) fn is_handed_in(&self) -> bool {
        self.teams.is_none() && self.set.plan.purpose == Purpose::HandIn
    }

    /// The place of each entry, by its word as it was set and as the games play it.
    pub(crate) fn places(&self) -> HashMap<String, usize> {
        let entries = [&self.set.list, &self.list].map(|list| list.entries.iter().enumerate());
        entries.into_iter().flatten().map(|(place, it)| (it.word.to_string(), place)).collect()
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
        let mut setup = match (self.list.terms.game, self.list.terms.clock.limit()) {
            // Teams take turns at a game, whatever else the list is set for.
            _ if self.set.plan.is_spelling && self.teams.is_none() => {
                GameSetup::new(&spell::modes::CLASSIC)
                    .with(&STEP, self.set.plan.rung.map_or("", Choice::id))
            }
            _ if self.set.plan.is_snake && self.teams.is_none() => {
                GameSetup::new(&snake::modes::WORDS)
            }
            (ListGame::Hangman, _) => GameSetup::new(&hangman::modes::CLASSIC),
            (ListGame::Scramble, None) => GameSetup::new(&scramble::modes::RELAXED),
            (ListGame::Scramble, Some(_)) => GameSetup::new(&scramble::modes::CLASSIC),
        };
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

    pub(crate) fn in_order(&self, seed: u32) -> Vec<Word> {
        let mut words = self.words();
        if self.list.terms.order == Order::Shuffled {
            Random::new(seed).shuffle(&mut words);
        }
        words
    }
}

/// Moves articles and brackets from the words to the clues, and blanks the words out of those.
fn keep_to_cores(list: &mut WordList) {
    let language = list.language();
    let mut taken: HashSet<String> = list.entries.iter().map(|it| it.word.to_string()).collect();
    for Entry { word, clue } in &mut list.entries {
        let headword = Headword::read(&word.as_typed(), language);
        *clue = clue.as_deref().map(|clue| blanked(&headword, clue));
        // "der See" and "die See" must stay two words.
        if let Ok(core) = Word::typed_in(language, &headword.core)
            && taken.insert(core.to_string())
        {
            *word = core.in_language(language);
            if !headword.lead.is_empty() {
                let lead = format!("{} …", headword.lead);
                *clue = Some(clue.take().map_or(lead.clone(), |clue| format!("{lead} · {clue}")));
            }
        }
    }
}
