//! What the ladder needs besides its deal: the alphabet, the sentences and the voice.

use std::collections::HashMap;
use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::fetch::FetchError;
use crate::browser::graphemes;
use crate::games::spell::{Deal, Spell};
use crate::records::Launch;
use crate::ui::context::{Voice, Words, use_voice};
use crate::ui::play::use_game;
use crate::words::spelling::Headword;
use crate::words::{Answers, KeyLayout, Language, Matching, Orthography, Word};

/// Any pack with anagrams also has what no row of tiles may spell, and this is the smallest.
const SMALLEST_CENSOR: &str = "scramble-easy";

#[derive(Clone)]
pub struct Fetched {
    /// With accents forgiven, and with each a letter of its own.
    pub loose: Arc<Orthography>,
    exact: Arc<Orthography>,
    censor: Arc<Answers>,
}

impl Fetched {
    pub async fn fetch(words: Words) -> Result<Self, FetchError> {
        words.answers(SMALLEST_CENSOR).request();
        let loose = words.orthography(Matching::Loose).await?.ok_or(FetchError::Damaged)?;
        let exact = words.orthography(Matching::Exact).await?.ok_or(FetchError::Damaged)?;
        let censor = words.answers(SMALLEST_CENSOR).get().await?;
        Ok(Self { loose: Arc::new(loose), exact: Arc::new(exact), censor })
    }
}

#[derive(Clone, Copy)]
pub struct Materials {
    pub language: Language,
    pub voice: Voice,
    /// Set by a player who cannot hear the voice that there is.
    pub is_unheard: RwSignal<bool>,
    /// A list from before lists kept their small letters, or one typed without any.
    pub is_in_capitals: bool,
    fetched: StoredValue<Fetched>,
    /// By the word as it was typed.
    clues: StoredValue<HashMap<String, String>>,
}

pub fn use_materials() -> Materials {
    expect_context()
}

impl Materials {
    pub fn provide(fetched: Fetched, launch: &Launch) -> Self {
        let entries = launch.lesson().into_iter().flat_map(|lesson| &lesson.set.list.entries);
        let clues = entries.filter_map(|it| Some((it.word.as_typed(), it.clue.clone()?))).collect();
        let language = fetched.loose.language();
        let has_small_letters = |game: &Spell| {
            game.deal().words().iter().any(|it| it.typed.contains(char::is_lowercase))
        };
        let materials = Self {
            language,
            voice: use_voice(language),
            is_unheard: RwSignal::new(false),
            is_in_capitals: !use_game().peek(has_small_letters),
            fetched: StoredValue::new(fetched),
            clues: StoredValue::new(clues),
        };
        provide_context(materials);
        materials
    }

    /// This is followed like a signal.
    pub fn is_spoken(self) -> bool {
        self.voice.exists() && !self.is_unheard.get()
    }

    pub fn clue(self, word: &Headword) -> Option<String> {
        self.clues.read_value().get(&word.typed).cloned()
    }

    /// Whether several words have this clue, as `Auto` and `Wagen` have "car".
    pub fn is_shared(self, clue: &str) -> bool {
        self.clues.read_value().values().filter(|it| *it == clue).nth(1).is_some()
    }

    /// The word as the games and their data know it.
    pub fn as_word(self, word: &Headword) -> Option<Word> {
        match self.language {
            Language::ENGLISH => Word::parse(&word.core).ok(),
            _ => self.fetched.read_value().loose.read(&word.core, graphemes),
        }
    }

    /// The rows of the alphabet in the case of the list, and of others to hide a word's strays among.
    pub fn letters(
        self,
        deal: &Deal,
        hidden: Option<&Headword>,
        layout: KeyLayout,
    ) -> Vec<Vec<String>> {
        let fetched = self.fetched.read_value();
        let orthography = if deal.marking.counts_accents { &fetched.exact } else { &fetched.loose };
        let word = hidden.unwrap_or(&deal.words()[0]);
        let Some(word) = orthography.read(&word.core, graphemes) else { return Vec::new() };
        let face = |letter: String| {
            if self.is_in_capitals { letter } else { self.language.small(&letter) }
        };
        let rows = orthography.keys(&word, hidden.map(|_| &word).as_slice(), layout).rows;
        rows.iter().map(|row| row.iter().map(|letter| face(letter.to_string())).collect()).collect()
    }

    pub fn is_unfit(self, row: &str) -> bool {
        // Packs spell A to Z in lower case, and any other letter as a capital.
        self.fetched
            .read_value()
            .censor
            .lexicon()
            .is_offensive(&row.to_uppercase().to_ascii_lowercase())
    }
}
