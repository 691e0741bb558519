//! The language of the interface.

use std::cell::Cell;

use crate::browser::page;

thread_local! {
    /// Not a context, because messages are also worded in timers, listeners and tasks.
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    /// English between brackets, which shows up any text that is not a message.
    Bracketed,
}

impl Language {
    /// English stands in for a language that we lack.
    pub fn from_tag(tag: &str) -> Self {
        if tag.eq_ignore_ascii_case(Self::Bracketed.tag()) {
            Self::Bracketed
        } else {
            Self::English
        }
    }

    /// Words all that is drawn from now on.
    pub fn make_current(self) {
        CURRENT.set(self);
        page::mark("lang", self.tag());
        page::mark("dir", "ltr");
    }

    fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Bracketed => "en-XA",
        }
    }
}

/// A whole English message, as the current language shows it.
pub(super) fn finish(message: &str) -> String {
    match CURRENT.get() {
        Language::English => message.into(),
        Language::Bracketed => format!("⟦{message}⟧"),
    }
}
