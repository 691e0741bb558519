use crate::words::WordError;

/// What is wrong with an address. Each quotes no more of it than fits in a notice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteError {
    /// The path names no screen.
    UnknownPage(String),
    /// A parameter has a value that it cannot take.
    BadValue { name: String, value: String, expected: Expected },
    /// One of the `words` cannot be played.
    BadWord(String, WordError),
    /// The percent-encoding of this parameter is not of text.
    Unreadable(String),
}

/// What a parameter takes. Numbers and counts start from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    OneOf(Vec<&'static str>),
    NumberUpTo(usize),
    Date,
    Seed,
    WordsUpTo(usize),
}

impl RouteError {
    pub(super) fn bad_value(name: &str, value: &str, expected: Expected) -> Self {
        Self::BadValue { name: name.into(), value: excerpt(value), expected }
    }
}

/// The start of some text, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
