//! What a game needs besides English's words.

use crate::browser::page;
use crate::games::options::{LANGUAGE, PICTURES};
use crate::records::Launch;
use crate::words::{Language, Word};

/// Latin, Greek and Cyrillic end here. Words in those can be played without knowing their language.
const LAST_PLAIN_LETTER: char = '\u{52F}';

/// Whether a game must be opened by way of [`InLanguage`](super::InLanguage).
pub fn needs_language(launch: &Launch) -> bool {
    launch.setup.language() != Language::ENGLISH
        || launch.setup.has_pictures()
        || needs_suggestion(launch)
}

/// An address gives words of another script, and not their language.
pub fn needs_suggestion(launch: &Launch) -> bool {
    let setup = &launch.setup;
    let mut letters = setup.words.iter().flat_map(Word::letters);
    (launch.is_dealt() && setup.mode.takes(&LANGUAGE) && setup.option(&LANGUAGE).is_none())
        && letters.any(|letter| letter.as_char() > LAST_PLAIN_LETTER)
}

/// Where the words that a game is to be dealt come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    /// It brings its own, or its language has answers.
    Words,
    Pictures,
    NoFiles,
    NoPictures,
    NoWords,
}

impl Supply {
    /// A language that has only picture words is dealt those unasked.
    pub fn of(launch: &Launch, is_replay: bool) -> Self {
        let setup = &launch.setup;
        let (language, is_asked) = (setup.language(), setup.has_pictures());
        let is_drawn =
            !is_replay && launch.is_dealt() && setup.words.is_empty() && !setup.mode.is_a_series;
        let wants_pictures =
            is_asked || is_drawn && !language.is_full() && setup.mode.takes(&PICTURES);
        match (language.is_pictured(), page::includes(language)) {
            (true, true) if wants_pictures => Self::Pictures,
            _ if !is_drawn => Self::Words,
            (true, false) => Self::NoFiles,
            _ if is_asked => Self::NoPictures,
            _ if language.is_full() => Self::Words,
            _ => Self::NoWords,
        }
    }
}
