//! The part of the page's address after the `#`.

use std::fmt;

use super::Setup;
use super::mode::MODES;
use crate::choice::{Choice, choices};
use crate::games::snake::Size;
use crate::games::snake::modes::SIZE;
use crate::records::{Expected, Route, RouteError};
use crate::words::WordError;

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
        match Route::parse(fragment, &MODES, compose).map_err(AddressError::of)? {
            Route::Game(setup) => Setup::checked(setup).map(Self::Game),
            route => match Self::of(route.clone()) {
                Self::Home if route != Route::Home => Err(AddressError::UnknownPage(route.path())),
                address => Ok(address),
            },
        }
    }

    /// The name of the screen, which is also its path.
    pub fn screen(&self) -> &'static str {
        self.to_current().screen()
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

    pub(super) fn of(route: Route) -> Self {
        match route {
            Route::Game(setup) => Self::Game(Setup::of(setup)),
            Route::Home
            | Route::Modes(_)
            | Route::Levels
            | Route::Twists
            | Route::Editor
            | Route::Level(_)
            | Route::Badges
            | Route::Spelling(_)
            | Route::Review
            | Route::Class
            | Route::Who
            | Route::HandIn
            | Route::Markbook
            | Route::Privacy
            | Route::Plan(_)
            | Route::Week(_) => Self::Home,
            Route::Daily => Self::Daily,
            Route::Stats => Self::Stats,
            Route::Lists => Self::Lists,
            Route::Results => Self::Results,
            Route::LinkedList => Self::LinkedList,
            Route::Settings => Self::Settings,
            Route::Challenge(rest) => Self::Linked(Link::Challenge, rest),
            Route::Replay(rest) => Self::Linked(Link::Replay, rest),
            Route::Race(rest) => Self::Linked(Link::Race, rest),
            Route::List(rest) => Self::Linked(Link::List, rest),
            Route::Report(rest) => Self::Linked(Link::Report, rest),
            Route::Worksheet(rest) => Self::Linked(Link::Worksheet, rest),
            Route::Projector(rest) => Self::Linked(Link::Projector, rest),
        }
    }

    pub(super) fn to_current(&self) -> Route {
        match self.clone() {
            Self::Game(setup) => Route::Game(setup.to_current()),
            Self::Home => Route::Home,
            Self::Daily => Route::Daily,
            Self::Stats => Route::Stats,
            Self::Lists => Route::Lists,
            Self::Results => Route::Results,
            Self::LinkedList => Route::LinkedList,
            Self::Settings => Route::Settings,
            Self::Linked(Link::Challenge, rest) => Route::Challenge(rest),
            Self::Linked(Link::Replay, rest) => Route::Replay(rest),
            Self::Linked(Link::Race, rest) => Route::Race(rest),
            Self::Linked(Link::List, rest) => Route::List(rest),
            Self::Linked(Link::Report, rest) => Route::Report(rest),
            Self::Linked(Link::Worksheet, rest) => Route::Worksheet(rest),
            Self::Linked(Link::Projector, rest) => Route::Projector(rest),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(setup) => write!(formatter, "#/{}", setup.path()),
            _ => write!(formatter, "{}", self.to_current()),
        }
    }
}

impl AddressError {
    pub(super) fn bad_size(value: String) -> Self {
        let expected = in_english(Expected::OneOf(Size::IDS.into()));
        Self::BadValue { name: SIZE.name.into(), value, expected }
    }

    pub(super) fn of(error: RouteError) -> Self {
        match error {
            RouteError::UnknownPage(page) => Self::UnknownPage(page),
            RouteError::BadValue { name, value, .. } if name == SIZE.name => Self::bad_size(value),
            RouteError::BadValue { name, value, expected } => {
                Self::BadValue { name, value, expected: in_english(expected) }
            }
            RouteError::BadWord(word, cause) => Self::BadWord(word, cause),
            RouteError::Unreadable(name) => Self::Unreadable(name),
        }
    }
}

fn in_english(expected: Expected) -> String {
    match expected {
        Expected::OneOf(ids) => format!("one of: {}", ids.join(", ")),
        Expected::NumberUpTo(most) => format!("a number from 1 to {most}"),
        Expected::Date => "a date such as 2026-12-25".into(),
        Expected::Seed => "a whole number below 4294967296".into(),
        Expected::WordsUpTo(most) => format!("from 1 to {most} words, with commas between them"),
    }
}
