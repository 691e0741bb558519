//! All that a list's sheets are made from.

use std::sync::Arc;

use crate::browser::fetch::FetchError;
use crate::browser::{graphemes, page};
use crate::games::Random;
use crate::records::lists::{Assignment, Lesson};
use crate::ui::context::Words;
use crate::words::spelling::{Headword, blanked};
use crate::words::{Answers, Clues, Language, Letter, Lexicon, Word};

pub struct Materials {
    pub lesson: Lesson,
    pub dictionary: Arc<Lexicon>,
    pub clues: Arc<Clues>,
    pub pictures: Option<Arc<Answers>>,
    /// Of the list's language, if it has a small one.
    pub alphabet: Vec<Letter>,
}

impl Materials {
    pub async fn fetch(set: Assignment, words: Words) -> Result<Arc<Self>, FetchError> {
        let language = set.list.language();
        let (words, mut lesson) = (words.in_language(language), Lesson::of(set, None));
        words.clues().request();
        words.dictionary().request();
        let orthography = words.orthography(lesson.matching()).await?;
        if let Some(orthography) = orthography.as_ref().filter(|_| language != Language::ENGLISH) {
            lesson = lesson.respelled(orthography, graphemes);
        }
        let has_pictures = language.is_pictured() && page::includes(language);
        Ok(Arc::new(Self {
            lesson,
            pictures: if has_pictures { Some(words.picture_words().get().await?) } else { None },
            dictionary: words.dictionary().get().await?,
            clues: words.clues().get().await?,
            alphabet: orthography.map(|it| it.alphabet().to_vec()).unwrap_or_default(),
        }))
    }

    pub fn name(&self) -> String {
        self.lesson.list.name.clone()
    }

    /// As the games play them.
    pub fn words(&self) -> Vec<Word> {
        self.lesson.list.entries.iter().map(|entry| entry.word.clone()).collect()
    }

    pub fn direction(&self) -> &'static str {
        let first = self.lesson.list.entries.first();
        if first.is_some_and(|entry| entry.word.is_right_to_left()) { "rtl" } else { "ltr" }
    }

    /// The teacher's clue for the word in this place, or else ours. It never holds the word.
    pub fn clue(&self, place: usize) -> Option<String> {
        let (entry, set) = (&self.lesson.list.entries[place], &self.lesson.set.list);
        let headword = Headword::read(&set.entries[place].word.as_typed(), set.language());
        let clue = entry.clue.as_deref().or_else(|| self.clues.of(&entry.word))?;
        Some(blanked(&headword, clue))
    }

    /// Printed on a puzzle and on its key. It changes with the words and with the mix.
    pub fn edition(&self, seed: u32) -> u32 {
        let text = format!("{seed}{}", self.lesson.fingerprint);
        1_000 + Random::seed_of(text.chars()) % 9_000
    }
}
