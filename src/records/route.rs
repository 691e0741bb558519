//! The part of the page's address after the `#`.

use std::fmt;

use percent_encoding::percent_decode_str;

use super::route_error::excerpt;
use super::{GameSetup, Modes, RouteError};
use crate::games::options::LANGUAGE;

/// What ends a sentence, and so gets stuck to the links in it.
const PUNCTUATION: [char; 8] = ['.', ',', ';', ':', '!', '?', ']', '…'];

/// A screen of the app. Some go on to a token, or to the id of something stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Game(GameSetup),
    /// A game's modes, by its id.
    Modes(String),
    /// The map of Snake's levels.
    Levels,
    /// Where Snake's twists are mixed.
    Twists,
    Editor,
    /// A level that someone made, or a pack of them.
    Level(String),
    Daily,
    Badges,
    Stats,
    Lists,
    /// Where a teacher pastes pupils' results.
    Results,
    /// How the snake's list works.
    LinkedList,
    Settings,
    Challenge(String),
    Replay(String),
    Race(String),
    List(String),
    /// One pupil's result.
    Report(String),
    Worksheet(String),
    Projector(String),
    /// The lists to practise, or a ready-made one by its id.
    Spelling(String),
    /// The missed words that are due again.
    Review,
    /// A class's names.
    Class,
    /// Where a pupil taps their name, on a shared device.
    Who,
    /// A shared device's results, as codes.
    HandIn,
    Markbook,
    /// What becomes of children's data.
    Privacy,
    /// Where a teacher plans the week of a stored list.
    Plan(String),
    /// A week's token and, after a slash, any step of it.
    Week(String),
}

/// The routes that are a screen's name alone, and those in which more follows it.
static PAGES: [Route; 16] = [
    Route::Levels,
    Route::Twists,
    Route::Editor,
    Route::Daily,
    Route::Badges,
    Route::Stats,
    Route::Lists,
    Route::Results,
    Route::LinkedList,
    Route::Settings,
    Route::Review,
    Route::Class,
    Route::Who,
    Route::HandIn,
    Route::Markbook,
    Route::Privacy,
];
const WITH_A_REST: [fn(String) -> Route; 12] = [
    Route::Modes,
    Route::Level,
    Route::Challenge,
    Route::Replay,
    Route::Race,
    Route::List,
    Route::Report,
    Route::Worksheet,
    Route::Projector,
    Route::Spelling,
    Route::Plan,
    Route::Week,
];

impl Route {
    /// Reads a fragment such as `#/scramble?words=listen,planet`. Unknown parameters are ignored,
    /// as chat apps add their own. `compose` joins letters to their loose accents (Unicode's NFC),
    /// which the browser can do without our shipping the tables.
    pub fn parse(
        fragment: &str,
        modes: Modes,
        compose: fn(&str) -> String,
    ) -> Result<Self, RouteError> {
        let (path, query) = path_and_query(fragment);
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        let first = first.to_ascii_lowercase();
        let mut pages = PAGES.iter().filter(|_| rest.is_empty()).cloned();
        let mut others = WITH_A_REST.iter().map(|route| route(rest.into()));
        let is_named = |route: &Self| route.screen() == first;
        Ok(match pages.find(is_named).or_else(|| others.find(is_named)) {
            Some(Self::Modes(game)) => Self::Modes(game.to_ascii_lowercase()),
            Some(route) => route,
            None if path.is_empty() => Self::Home,
            None => Self::Game(parse_game(&path.to_ascii_lowercase(), query, modes, compose)?),
        })
    }

    /// The value of a parameter of any address. The last counts, if there are several.
    pub fn parameter(fragment: &str, name: &str) -> Option<String> {
        let (_, query) = path_and_query(fragment);
        let (_, value) = parameters(query).rfind(|&(other, _)| other == name)?;
        Some(decode(value)?.trim().into())
    }

    /// The name of the screen, which is also its path.
    pub fn screen(&self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Game(setup) => setup.mode.game.id,
            Self::Daily => "daily",
            Self::Modes(_) => "modes",
            Self::Levels => "levels",
            Self::Twists => "twists",
            Self::Editor => "editor",
            Self::Level(_) => "level",
            Self::Badges => "badges",
            Self::Stats => "stats",
            Self::Lists => "lists",
            Self::Results => "results",
            Self::LinkedList => "linked-list",
            Self::Settings => "settings",
            Self::Challenge(_) => "challenge",
            Self::Replay(_) => "replay",
            Self::Race(_) => "race",
            Self::List(_) => "list",
            Self::Report(_) => "result",
            Self::Worksheet(_) => "worksheet",
            Self::Projector(_) => "projector",
            Self::Spelling(_) => "spelling",
            Self::Review => "review",
            Self::Class => "class",
            Self::Who => "who",
            Self::HandIn => "hand-in",
            Self::Markbook => "markbook",
            Self::Privacy => "privacy",
            Self::Plan(_) => "plan",
            Self::Week(_) => "week",
        }
    }

    /// The address without its `#/`.
    pub fn path(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Game(setup) => setup.path(),
            Self::Levels
            | Self::Twists
            | Self::Editor
            | Self::Daily
            | Self::Badges
            | Self::Stats
            | Self::Lists
            | Self::Results
            | Self::LinkedList
            | Self::Review
            | Self::Class
            | Self::Who
            | Self::HandIn
            | Self::Markbook
            | Self::Privacy
            | Self::Settings => self.screen().into(),
            Self::Modes(rest)
            | Self::Level(rest)
            | Self::Challenge(rest)
            | Self::Replay(rest)
            | Self::Race(rest)
            | Self::List(rest)
            | Self::Report(rest)
            | Self::Worksheet(rest)
            | Self::Spelling(rest)
            | Self::Plan(rest)
            | Self::Week(rest)
            | Self::Projector(rest) => format!("{}/{rest}", self.screen()),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#/{}", self.path())
    }
}

fn parse_game(
    game: &str,
    query: &str,
    modes: Modes,
    compose: fn(&str) -> String,
) -> Result<GameSetup, RouteError> {
    let mode = modes.iter().copied().find(|mode| mode.game.id == game && mode.is_default());
    let mut setup = GameSetup::new(mode.ok_or_else(|| RouteError::UnknownPage(excerpt(game)))?);
    // The language goes first, since it decides how the words are put in capitals.
    let language = parameters(query).filter(|(name, _)| *name == LANGUAGE.name);
    for (name, value) in language.chain(parameters(query)) {
        let value = decode(value).ok_or_else(|| RouteError::Unreadable(excerpt(name)))?;
        setup.set_among(modes, name, compose(&value).trim())?;
    }
    Ok(setup)
}

fn path_and_query(fragment: &str) -> (&str, &str) {
    let fragment = without_punctuation(fragment.trim_start_matches('#'));
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    (path.trim_matches('/'), query)
}

/// Our own links escape these marks, so any at the end were added on the way.
fn without_punctuation(fragment: &str) -> &str {
    let closes_its_own = fragment.contains('(');
    fragment.trim_end_matches(|mark| PUNCTUATION.contains(&mark) || mark == ')' && !closes_its_own)
}

fn parameters(query: &str) -> impl DoubleEndedIterator<Item = (&str, &str)> {
    query.split('&').filter_map(|pair| pair.split_once('='))
}

fn decode(value: &str) -> Option<String> {
    Some(percent_decode_str(&value.replace('+', " ")).decode_utf8().ok()?.into_owned())
}
