//! A list with its plan, which is stored and linked in the same form.

use std::collections::HashMap;

use super::{Anagrams, ClueTerms, Plan, Played, Terms, WordList};
use crate::codec::{FormatError, Reader, Writer};
use crate::games::tape::WORDS;
use crate::records::token::{Purpose, seal, unseal};
use crate::records::{Merge, Route, Store, Stored};
use crate::words::list::{Entry, LONGEST_CLUE};
use crate::words::spelling::{Headword, sentence_for};
use crate::words::{Language, Word};

pub(super) const FILE_HEAD: &str = "This is a word list for Recess. To play it, open Recess, go to Word lists, and choose this file.";
/// A longer clue is a definition, not the word in another language.
const MOST_WORDS_IN_A_PAIR: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    pub list: WordList,
    pub plan: Plan,
}

impl From<WordList> for Assignment {
    fn from(list: WordList) -> Self {
        Self { list, plan: Plan::default() }
    }
}

impl Assignment {
    /// On the terms that a list made today begins with.
    pub fn new(name: String, entries: Vec<Entry>, language: Language) -> Self {
        let terms = Terms { anagrams: Anagrams::Refused, ..Terms::default() };
        Self { list: WordList { name, entries, terms }.in_language(language), plan: Plan::NEW }
    }

    /// Every stored one with its id, the latest made first.
    pub fn load_all(store: Store) -> Vec<(String, Self)> {
        let mut all = store.get_all();
        all.reverse();
        all
    }

    pub fn played(&self) -> Played {
        if self.plan.is_spelling {
            Played::Spelling(self.plan.rung)
        } else if self.plan.is_snake {
            Played::Snake
        } else {
            Played::Game(self.list.terms.game)
        }
    }

    /// The same with only some of its words, by their places.
    #[must_use]
    pub fn with_only(&self, is_wanted: impl Fn(usize) -> bool) -> Self {
        let wanted = self.list.entries.iter().enumerate().filter(|&(place, _)| is_wanted(place));
        let entries = wanted.map(|(_, entry)| entry.clone()).collect();
        Self {
            list: WordList { name: self.list.name.clone(), entries, terms: self.list.terms },
            plan: self.plan,
        }
    }

    /// Its clues as the words, which are in this language, and its words as the clues. Nothing
    /// unless it is a list of pairs. A clue that several words share keeps them all.
    pub fn reversed(&self, language: Language) -> Option<Self> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut places = HashMap::new();
        for Entry { word, clue } in &self.list.entries {
            let (typed, clue) = (word.as_typed(), clue.as_deref()?);
            let is_sentence =
                sentence_for(&Headword::read(&typed, self.list.language()), clue).is_some();
            let is_short =
                clue.split('/').all(|it| it.split_whitespace().count() <= MOST_WORDS_IN_A_PAIR);
            let other = Word::typed_in(language, clue).ok().filter(|_| is_short && !is_sentence)?;
            let place = *places.entry(other.to_string()).or_insert(entries.len());
            match entries.get_mut(place).and_then(|it| it.clue.as_mut()) {
                Some(clue) if clue.len() + typed.len() < LONGEST_CLUE - 3 => {
                    clue.extend([" / ", &typed]);
                }
                Some(_) => {}
                None => entries.push(Entry { word: other, clue: Some(typed) }),
            }
        }
        let list = WordList { name: self.list.name.clone(), entries, terms: self.list.terms };
        Some(Self { list: list.in_language(language), plan: self.plan })
    }

    /// The address at which it is played.
    pub fn route(&self) -> Route {
        Route::List(self.token(self.sends_clues()))
    }

    pub fn sends_clues(&self) -> bool {
        self.list.terms.clues != ClueTerms::LeftOut
    }

    /// Its address as a file, for a list too long for a link.
    pub fn to_file(&self) -> String {
        format!("{FILE_HEAD}\n{}\n", self.route())
    }

    /// Reads the token of its address.
    pub fn parse(token: &str) -> Result<Self, FormatError> {
        let digits = unseal(Purpose::List, token)?;
        let mut reader = Reader::new(&digits);
        let set = Self::read(&mut reader)?;
        reader.finish()?;
        Ok(set)
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, FormatError> {
        let terms = Terms {
            game: reader.choice()?,
            clock: reader.choice()?,
            picture: reader.choice()?,
            clues: reader.choice()?,
            order: reader.choice()?,
            anagrams: reader.choice()?,
            accents: reader.choice()?,
        };
        let rows = reader.list(WORDS, |reader| Ok((reader.text()?, reader.clue()?)))?;
        let name = reader.text()?;
        let (language, plan) = if reader.has_postscript()? {
            (Language::parse(&reader.text()?), Plan::read(reader)?)
        } else {
            (Some(Language::ENGLISH), Plan::default())
        };
        let language = language.filter(|_| !rows.is_empty()).ok_or(FormatError::Damaged)?;
        let entry = |(text, clue): (String, _)| {
            Some(Entry { word: Word::typed_in(language, &text).ok()?, clue })
        };
        let entries =
            rows.into_iter().map(entry).collect::<Option<_>>().ok_or(FormatError::Damaged)?;
        Ok(Self { list: WordList { name, entries, terms }.in_language(language), plan })
    }

    fn token(&self, has_clues: bool) -> String {
        let mut writer = Writer::default();
        let is_as_released =
            self.list.language() == Language::ENGLISH && self.plan == Plan::default();
        self.write(&mut writer, has_clues, is_as_released);
        seal(Purpose::List, &writer.finish())
    }

    /// The first release's form has no language and no plan, and nothing can follow it.
    pub(super) fn write(&self, writer: &mut Writer, has_clues: bool, is_as_released: bool) {
        let (WordList { name, entries, terms }, language) = (&self.list, self.list.language());
        writer.choice(terms.game);
        writer.choice(terms.clock);
        writer.choice(terms.picture);
        writer.choice(terms.clues);
        writer.choice(terms.order);
        writer.choice(terms.anagrams);
        writer.choice(terms.accents);
        writer.count(entries.len());
        for Entry { word, clue } in entries {
            // A teacher may have chosen another capital for i than the language has.
            let (typed, capitals) = (word.as_typed(), word.to_string());
            let reads_back =
                Word::typed_in(language, &typed).is_ok_and(|it| it.to_string() == capitals);
            writer.text(if reads_back && !is_as_released { &typed } else { &capitals });
            writer.clue(clue.as_deref().filter(|_| has_clues));
        }
        // Last, so that its small letters do not lengthen the code of every capital.
        writer.text(&name.chars().take(WordList::LONGEST_NAME).collect::<String>());
        if !is_as_released {
            writer.clue(Some(language.tag()));
            self.plan.write(writer);
        }
    }
}

impl Stored for Assignment {
    const KEY: &str = "list:";
    const IS_SHARED: bool = true;
    /// One that differs was edited on one device or both.
    const MERGE: Merge<Self> = Merge::KeepBoth;

    fn from_stored(_id: &str, token: &str) -> Option<Self> {
        Self::parse(token).ok()
    }

    fn to_stored(&self) -> String {
        self.token(true)
    }
}
