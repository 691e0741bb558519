//! The language of the interface.

use std::cell::RefCell;

use super::template::fill;
use super::variable::Value;
use crate::browser::{intl, page};
use crate::words::{self, Language, Letter, Pack, PackError};

thread_local! {
    /// Not a context, because messages are also worded in timers, listeners and tasks.
    static CURRENT: RefCell<Locale> = const { RefCell::new(Locale::ENGLISH) };
}

/// The template of each message, by its number.
#[derive(Clone)]
pub struct Translation(Vec<String>);

impl Pack for Translation {
    fn unpack(text: &str) -> Result<Self, PackError> {
        Ok(Self(words::lines(text)?.into_iter().map(|line| line.replace('\t', "\n")).collect()))
    }
}

pub struct Locale {
    language: Language,
    translation: Translation,
    is_bracketed: bool,
    is_right_to_left: bool,
}

impl Locale {
    pub const ENGLISH: Self = Self::new(Language::ENGLISH, Translation(Vec::new()));
    /// English between brackets, which shows up any text that is not a message.
    pub const BRACKETED_TAG: &str = "en-XA";

    pub const fn new(language: Language, translation: Translation) -> Self {
        Self { language, translation, is_bracketed: false, is_right_to_left: false }
    }

    pub fn bracketed() -> Self {
        Self { is_bracketed: true, ..Self::ENGLISH }
    }

    pub fn language() -> Language {
        CURRENT.with_borrow(|current| current.language)
    }

    /// Words all that is drawn from now on. `own_name` gives the language's name for itself.
    pub fn make_current(self, own_name: fn() -> String) {
        intl::speak(self.language);
        page::mark(
            "lang",
            if self.is_bracketed { Self::BRACKETED_TAG } else { self.language.tag() },
        );
        CURRENT.set(self);
        let is_right_to_left =
            own_name().chars().filter_map(Letter::new).any(Letter::is_right_to_left);
        CURRENT.with_borrow_mut(|current| current.is_right_to_left = is_right_to_left);
        page::mark("dir", if is_right_to_left { "rtl" } else { "ltr" });
    }
}

/// The message with this number, which has no variables.
pub(super) fn plain(number: usize, english: &str) -> String {
    filled(number, english, &[])
}

pub(super) fn filled(number: usize, english: &str, values: &[Value]) -> String {
    CURRENT.with_borrow(|current| {
        let translated = current.translation.0.get(number).filter(|it| !it.is_empty());
        finish(fill(translated.map_or(english, |it| it), values, current.is_right_to_left))
    })
}

/// A whole message, as the current language shows it.
pub(super) fn finish(message: String) -> String {
    if CURRENT.with_borrow(|current| current.is_bracketed) {
        format!("⟦{message}⟧")
    } else {
        message
    }
}
