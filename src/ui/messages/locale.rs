//! The language of the interface.

use std::cell::{Cell, RefCell};

use super::template::fill;
use super::variable::Value;
use crate::browser::fetch::{self, FetchError};
use crate::browser::{intl, page};
use crate::words::{self, Language, Letter};

// Not a context, because messages are also worded in timers, listeners and tasks.
thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::of(Language::ENGLISH)) };
    /// The text of its packs, as they have come.
    static PACKS: RefCell<Vec<Vec<String>>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Locale {
    pub language: Language,
    /// Whether each message is put between brackets, which shows up any text that is not one.
    is_bracketed: bool,
}

impl Locale {
    const BRACKETED_TAG: &str = "en-XA";

    pub const fn of(language: Language) -> Self {
        Self { language, is_bracketed: false }
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = Language::parse(tag).filter(|&it| it.is_spoken() && page::includes(it))?;
        Some(Self { language, is_bracketed: tag.eq_ignore_ascii_case(Self::BRACKETED_TAG) })
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Each message's template by its number, or an empty one where this pack lacks it.
    pub async fn fetch(self, pack: &str) -> Result<Vec<String>, FetchError> {
        let name = [self.language.tag(), "-menus/", pack].concat();
        let template =
            |line: &str| line.chars().map(|it| if it == '\t' { '\n' } else { it }).collect();
        fetch::pack(&name, &|text| Ok(words::lines(text)?.into_iter().map(template).collect()))
            .await
    }

    /// Words all that is drawn from now on. `own_name` gives the language's name for itself.
    pub fn make_current(self, templates: Vec<String>, own_name: fn() -> String) {
        CURRENT.set(self);
        PACKS.set(vec![templates]);
        intl::speak(self.language);
        let first_letter = own_name().chars().find_map(Letter::new);
        page::mark(
            "lang",
            if self.is_bracketed { Self::BRACKETED_TAG } else { self.language.tag() },
        );
        page::mark(
            "dir",
            if first_letter.is_some_and(Letter::is_right_to_left) { "rtl" } else { "ltr" },
        );
    }

    /// Fetches the messages that no first move needs, unless they are here.
    pub async fn complete() -> Result<(), FetchError> {
        let locale = Self::current();
        if locale.language != Language::ENGLISH && PACKS.with_borrow(Vec::len) == 1 {
            let templates = locale.fetch("later").await?;
            if locale == Self::current() {
                PACKS.with_borrow_mut(|packs| packs.push(templates));
            }
        }
        Ok(())
    }
}

/// The message with this number, which has no variables.
pub(super) fn plain(number: usize, english: &str) -> String {
    filled(number, english, &[])
}

pub(super) fn filled(number: usize, english: &str, values: &[Value]) -> String {
    PACKS.with_borrow(|packs| {
        let translated = packs.iter().filter_map(|pack| pack.get(number)).find(|it| !it.is_empty());
        finish(fill(translated.map_or(english, |it| it), values))
    })
}

/// A whole message, as the current language shows it.
pub(super) fn finish(message: String) -> String {
    if CURRENT.get().is_bracketed { format!("⟦{message}⟧") } else { message }
}
