//! Which words a game is dealt from, and which it has met.

use std::sync::Arc;

use leptos::prelude::*;

use super::launch::use_launch;
use crate::browser::fetch::FetchError;
use crate::choice::Choice;
use crate::games::options::DIFFICULTY;
use crate::games::{Seen, Stock};
use crate::records::Launch;
use crate::ui::context::{ALL_ANSWERS, PICTURE_WORDS, Storage, Words, use_storage};
use crate::words::{Answers, Difficulty, Language, Lexicon, Word};

/// Whether a game's words are drawn from our answers.
fn is_drawn(launch: &Launch) -> bool {
    launch.is_dealt() && launch.setup.words.is_empty() && !launch.setup.mode.is_daily
}

/// The smallest pack that a game can be drawn from, if it is drawn. It deals the same games as all
/// the answers would.
pub fn drawn_pack(launch: &Launch) -> Option<String> {
    let setup = &launch.setup;
    is_drawn(launch).then(|| match setup.category() {
        _ if setup.has_pictures() => PICTURE_WORDS.into(),
        Some(category) => format!("topic-{}", category.id()),
        None if setup.mode.takes(&DIFFICULTY) => {
            format!("{}-{}", setup.mode.game.id, setup.choice::<Difficulty>(&DIFFICULTY).id())
        }
        None => ALL_ANSWERS.into(),
    })
}

/// That pack, or all the answers for a game whose words are given.
pub fn answers_pack(launch: &Launch) -> String {
    drawn_pack(launch).unwrap_or_else(|| ALL_ANSWERS.into())
}

/// Some answers, with a lexicon that covers a game's words.
#[derive(Clone)]
pub struct Vocabulary {
    pub answers: Arc<Answers>,
    dictionary: Option<Arc<Lexicon>>,
}

impl Vocabulary {
    /// The full dictionary is fetched only for a given word of its language that is not an answer.
    pub async fn fetch(words: Words, pack: &str, given: &[Word]) -> Result<Self, FetchError> {
        let answers = words.answers(pack).get().await?;
        let is_covered = |word: &Word| {
            let is_english = word.letters().all(|letter| letter.as_char().is_ascii());
            let is_foreign = word.language() != answers.lexicon().language()
                || word.language().is_none() && !is_english;
            is_foreign || answers.find(word).is_some()
        };
        let dictionary =
            if given.iter().all(is_covered) { None } else { Some(words.dictionary().get().await?) };
        Ok(Self { answers, dictionary })
    }

    pub fn lexicon(&self) -> &Lexicon {
        self.dictionary.as_deref().unwrap_or(self.answers.lexicon())
    }
}

/// The answers that the player has met in the game being opened, so that none soon comes again.
#[derive(Clone, Copy)]
pub struct SeenWords {
    launch: StoredValue<Arc<Launch>>,
    storage: Storage,
}

pub fn use_seen_words() -> SeenWords {
    SeenWords { launch: StoredValue::new(use_launch()), storage: use_storage() }
}

impl SeenWords {
    /// Deals from the answers that suit the game. A seed must deal the same game whatever was
    /// played before, so then no word counts as seen.
    pub fn deal<D>(self, answers: &Answers, deal: impl FnOnce(Stock) -> D) -> D {
        let setup = &self.launch.get_value().setup;
        let seen = if setup.seed.is_some() { Seen::default() } else { self.load() };
        deal(Stock { answers, category: setup.category(), seen: &seen })
    }

    /// Notes that a word has been shown.
    pub fn add(self, word: &Word) {
        if is_drawn(&self.launch.read_value()) {
            let mut seen = self.load();
            seen.add(word);
            self.storage.save(&self.id(), &seen);
        }
    }

    fn load(self) -> Seen {
        self.storage.store().get(&self.id()).unwrap_or_default()
    }

    fn id(self) -> String {
        let setup = &self.launch.read_value().setup;
        match setup.language() {
            Language::ENGLISH => setup.mode.game.id.into(),
            language => format!("{}:{language}", setup.mode.game.id),
        }
    }
}
