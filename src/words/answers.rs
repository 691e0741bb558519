use std::sync::Arc;

use super::lexicon::can_spell;
use super::pack::{self, Pack, PackError};
use super::speller::{IN_ANY_LANGUAGE, Opener, Spelled, Speller};
use super::{Letter, Lexicon, Word};
use crate::choice::{Choice, choices};

choices! {
    /// How hard a word or a game is.
    pub enum Difficulty {
        Easy = ("easy", "Easy"),
        #[default]
        Normal = ("normal", "Normal"),
        Hard = ("hard", "Hard"),
    }
}

/// A topic that answers are filed under. The word data decides which there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category(&'static str);

impl Category {
    /// The one category of proper names.
    pub const NAMES: Self = Self("countries");

    /// Every category, in alphabetical order.
    pub fn all() -> impl Iterator<Item = Self> {
        env!("CATEGORIES").split(',').map(Self)
    }

    /// The category with this id, in any case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|category| category.0.eq_ignore_ascii_case(id))
    }

    /// The name used in addresses and in the word data, such as `sea-life`.
    pub fn id(self) -> &'static str {
        self.0
    }

    /// The name shown to players, such as `Sea life`.
    pub fn label(self) -> String {
        let shown = |(place, character): (usize, char)| match character {
            '-' => ' ',
            _ if place == 0 => character.to_ascii_uppercase(),
            _ => character,
        };
        self.0.char_indices().map(shown).collect()
    }
}

/// A word that the games may set.
#[derive(Debug)]
pub struct Answer {
    spelling: Box<str>,
    /// Its topic, if it has one.
    pub category: Option<Category>,
    /// How hard it is in Hangman.
    pub hangman: Difficulty,
    /// How hard it is in Word Scramble.
    pub scramble: Difficulty,
    speller: Arc<dyn Speller>,
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        let facts = |it: &Self| (it.category, it.hangman, it.scramble, it.speller.language());
        self.spelling == other.spelling && facts(self) == facts(other)
    }
}

impl Eq for Answer {}

impl Answer {
    pub(super) fn new(
        spelling: &str,
        [hangman, scramble]: [Difficulty; 2],
        speller: &Arc<dyn Speller>,
    ) -> Self {
        let (spelling, speller) = (spelling.into(), Arc::clone(speller));
        Self { spelling, category: None, hangman, scramble, speller }
    }

    /// How many letters it has.
    pub(crate) fn length(&self) -> usize {
        self.spelling.chars().count()
    }

    /// The word in lower case. Outside English it is the word's letters, with any beyond A to Z as
    /// capitals.
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    /// Whether it is a proper name, which is fair only where its category is shown.
    pub fn is_name(&self) -> bool {
        self.category == Some(Category::NAMES)
    }

    /// The word as tiles.
    #[expect(clippy::missing_panics_doc, reason = "unpacking admits only playable words")]
    pub fn word(&self) -> Word {
        let word = self.speller.words(&self.spelling).into_iter().next();
        word.expect("an answer is a short run of letters")
    }
}

/// All the answers or one pool of them, in alphabetical order, with enough of the dictionary to
/// judge their anagrams.
#[derive(Debug)]
pub struct Answers {
    all: Vec<Answer>,
    lexicon: Lexicon,
}

impl Answers {
    pub(super) fn new(all: Vec<Answer>, lexicon: Lexicon) -> Result<Self, PackError> {
        if all.is_empty() { Err(PackError) } else { Ok(Self { all, lexicon }) }
    }

    /// Every answer.
    pub fn all(&self) -> &[Answer] {
        &self.all
    }

    /// The answer that is this word, if there is one.
    pub fn find(&self, word: &Word) -> Option<&Answer> {
        let spelling = self.lexicon.spelling(word)?;
        let index = self.all.binary_search_by(|answer| answer.spelling().cmp(&spelling)).ok()?;
        Some(&self.all[index])
    }

    /// The answers that can be made from some of these lower-case letters.
    pub(crate) fn within<'a>(&'a self, letters: &'a str) -> impl Iterator<Item = &'a Answer> {
        self.all.iter().filter(move |answer| can_spell(letters, answer.spelling()))
    }

    /// A lexicon that is complete for arrangements of any answer's letters, and for nothing else.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }
}

impl Pack for Answers {
    fn unpack(text: &str) -> Result<Self, PackError> {
        Self::open(text, IN_ANY_LANGUAGE)
    }
}

impl Spelled for Answers {
    fn open(text: &str, opener: Opener) -> Result<Self, PackError> {
        let (speller, text) = opener(text)?;
        let [related, roles, categories, blocked, unsightly] = pack::sections(text)?;
        let lexicon = Lexicon::from_sections([related, blocked, unsightly], speller)?;
        let known: Vec<Category> = Category::all().collect();
        let mut categories = categories.bytes();
        let mut all = Vec::new();
        for (spelling, role) in lexicon.accepted().iter().zip(roles.bytes()) {
            let role @ 0..9 = usize::from(role.wrapping_sub(b'0')) else { continue };
            let is_playable = spelling.len() <= Word::MAX_CHARACTERS
                && spelling.chars().all(|it| Letter::new(it).is_some());
            let category = categories.next().filter(|_| is_playable).ok_or(PackError)?;
            let levels = [role / 3, role % 3].map(|level| Difficulty::ALL[level]);
            all.push(Answer {
                category: known.get(usize::from(category.wrapping_sub(b'A'))).copied(),
                ..Answer::new(spelling, levels, &lexicon.speller)
            });
        }
        Self::new(all, lexicon)
    }
}
