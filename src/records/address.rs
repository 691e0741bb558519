//! The part of the page's address after the `#`.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Mode, Setup};
use crate::choice::{Choice, choices};
use crate::words::WordError;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'-');

/// What ends a sentence, and so gets stuck to the links in it.
const PUNCTUATION: [char; 8] = ['.', ',', ';', ':', '!', '?', ']', '…'];

choices! {
    /// The screens whose path goes on to a token or to the id of something stored.
    pub enum Link {
        #[default]
        Challenge = ("challenge", "A challenge"),
        Replay = ("replay", "Replay"),
        Race = ("race", "Race your ghost"),
        List = ("list", "A word list"),
        Report = ("result", "Class results"),
        Worksheet = ("worksheet", "Worksheet"),
        Projector = ("projector", "On the projector"),
    }
}

/// A screen of the app.
///
/// ```
/// use recess::records::Address;
///
/// let address = Address::parse("#/Snake?mode=wrap&utm_source=chat", str::to_owned)?;
/// assert_eq!(address.title(), "Snake");
/// assert_eq!(address.to_string(), "#/snake?mode=wrap");
/// # Ok::<(), recess::records::AddressError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// The three games at a glance.
    Home,
    /// One game, set up in some way.
    Game(Setup),
    /// Something that the rest of the path names or holds.
    Linked(Link, String),
    /// Today's puzzles and their archive.
    Daily,
    /// Leaderboards, history and the player's data.
    Stats,
    /// A teacher's word lists.
    Lists,
    /// Where a teacher pastes pupils' results.
    Results,
    /// How the snake's list works.
    LinkedList,
    /// The player's preferences.
    Settings,
}

/// What is wrong with an address. Each quotes no more of it than fits in a notice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AddressError {
    /// The path names no screen.
    #[error("There is no page called “{0}”.")]
    UnknownPage(String),
    /// A parameter has a value that it cannot take.
    #[error("The address gives “{value}” as the {name}, which must be {expected}.")]
    BadValue {
        /// The parameter.
        name: String,
        /// What it was given.
        value: String,
        /// What it takes.
        expected: String,
    },
    /// One of the `words` cannot be played.
    #[error("The word “{0}” in the address {1}.")]
    BadWord(String, WordError),
    /// The percent-encoding is not of text.
    #[error("The address is damaged: its {0} cannot be read. It may have been cut short.")]
    Unreadable(String),
}

impl Address {
    /// Reads a fragment such as `#/scramble?words=listen,planet`. Unknown parameters are ignored,
    /// as chat apps add their own. `compose` joins letters to their loose accents (Unicode's NFC),
    /// which the browser can do without our shipping the tables.
    ///
    /// # Errors
    /// With the first thing wrong.
    pub fn parse(fragment: &str, compose: fn(&str) -> String) -> Result<Self, AddressError> {
        let fragment = without_punctuation(fragment.trim_start_matches('#'));
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_matches('/');
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        if let Some(link) = Link::from_id(first) {
            return Ok(Self::Linked(link, rest.into()));
        }
        let page = path.to_ascii_lowercase();
        let mut setup = match page.as_str() {
            "" => return Ok(Self::Home),
            "daily" => return Ok(Self::Daily),
            "stats" => return Ok(Self::Stats),
            "lists" => return Ok(Self::Lists),
            "results" => return Ok(Self::Results),
            "linked-list" => return Ok(Self::LinkedList),
            "settings" => return Ok(Self::Settings),
            _ => match Mode::CLASSICS.into_iter().find(|mode| mode.game_id() == page) {
                Some(mode) => Setup::new(mode),
                None => return Err(AddressError::UnknownPage(excerpt(&page))),
            },
        };
        for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            let spaced = value.replace('+', " ");
            let value = percent_decode_str(&spaced).decode_utf8();
            let value = value.map_err(|_| AddressError::Unreadable(excerpt(name)))?;
            setup.set(name, compose(&value).trim())?;
        }
        Ok(Self::Game(setup))
    }

    /// The name of the screen, which is also its path.
    pub fn screen(&self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Game(setup) => setup.mode.game_id(),
            Self::Linked(link, _) => link.id(),
            Self::Daily => "daily",
            Self::Stats => "stats",
            Self::Lists => "lists",
            Self::Results => "results",
            Self::LinkedList => "linked-list",
            Self::Settings => "settings",
        }
    }

    /// The screen's heading.
    pub fn title(&self) -> &'static str {
        match self {
            Self::Home => "Recess",
            Self::Game(setup) => setup.mode.game_label(),
            Self::Linked(link, _) => link.label(),
            Self::Daily => "Daily puzzles",
            Self::Stats => "Your stats",
            Self::Lists => "Word lists",
            Self::Results => "Class results",
            Self::LinkedList => "How the snake works",
            Self::Settings => "Settings",
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#/{}", if *self == Self::Home { "" } else { self.screen() })?;
        let setup = match self {
            Self::Game(setup) => setup,
            Self::Linked(_, rest) => return write!(formatter, "/{rest}"),
            _ => return Ok(()),
        };
        let mut separator = '?';
        for (name, value) in setup.parameters() {
            write!(formatter, "{separator}{name}={}", utf8_percent_encode(&value, ESCAPED))?;
            separator = '&';
        }
        Ok(())
    }
}

/// Our own links escape these marks, so any at the end were added on the way.
fn without_punctuation(fragment: &str) -> &str {
    let closes_its_own = fragment.contains('(');
    fragment.trim_end_matches(|mark| PUNCTUATION.contains(&mark) || mark == ')' && !closes_its_own)
}

/// The start of some text, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

impl Setup {
    /// Its address without the `#/`, which is how a stored value or a token names it.
    pub fn path(&self) -> String {
        Address::Game(self.clone()).to_string().split_off(2)
    }

    /// Reads what [`Self::path`] wrote.
    pub fn from_path(path: &str) -> Option<Self> {
        match Address::parse(path, str::to_owned) {
            Ok(Address::Game(setup)) => Some(setup),
            _ => None,
        }
    }
}
