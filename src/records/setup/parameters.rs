//! Reads and writes a [`GameSetup`] as the parameters of an address.

use std::fmt::Write;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{GameSetup, Modes};
use crate::games::{OptionSpec, Values};
use crate::records::route_error::excerpt;
use crate::records::{Day, Expected, Route, RouteError};
use crate::words::{Category, Language, Word};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'-');
const MOST_WORDS: usize = 1_000;

impl GameSetup {
    /// Reads what [`Self::path`] wrote.
    pub fn from_path(path: &str, modes: Modes) -> Option<Self> {
        match Route::parse(path, modes, str::to_owned) {
            Ok(Route::Game(setup)) => Some(setup),
            _ => None,
        }
    }

    /// Its address without the `#/`, which is how a stored value or a token names it.
    pub fn path(&self) -> String {
        self.path_in_order(self.mode.game.options)
    }

    /// Its path, with a parameter that changes nothing but says which list was played.
    pub fn path_of_list(&self, name: &str) -> String {
        format!("{}&list={}", self.path(), utf8_percent_encode(name, ESCAPED))
    }

    /// Its path, with these options before any others.
    pub fn path_in_order(&self, order: &[&OptionSpec]) -> String {
        let (mut path, mut separator) = (self.mode.game.id.to_owned(), '?');
        let mut add = |name: &str, value: &str| {
            if !value.is_empty() {
                let _ = write!(path, "{separator}{name}={}", utf8_percent_encode(value, ESCAPED));
                separator = '&';
            }
        };
        add("mode", if self.mode.is_default() { "" } else { self.mode.id });
        for option in order {
            add(option.name, self.option(option).unwrap_or_default());
        }
        for (option, value) in self.options.iter().filter(|(option, _)| !order.contains(option)) {
            add(option.name, value);
        }
        add("date", &self.date.map(|date| date.to_string()).unwrap_or_default());
        add("seed", &self.seed.map(|seed| seed.to_string()).unwrap_or_default());
        let form = if self.mode.game.takes_typed_words { Word::as_typed } else { Word::to_string };
        add("words", &self.words.iter().map(form).collect::<Vec<_>>().join(","));
        path
    }

    /// Takes any parameter of an address but `mode`. An unknown name changes nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), RouteError> {
        let bad = |expected| RouteError::bad_value(name, value, expected);
        match name {
            "date" => self.date = Some(Day::parse(value).ok_or_else(|| bad(Expected::Date))?),
            "seed" => self.seed = Some(value.parse().map_err(|_| bad(Expected::Seed))?),
            "words" => self.words = parse_words(value, self.language())?,
            _ => {
                if let Some(option) = named(self.mode.game.options, name) {
                    self.set_option(option, value)?;
                }
            }
        }
        Ok(())
    }

    /// Like [`Self::set`], but also takes `mode`. Another game's option has no effect, yet is
    /// checked and kept, so that a bad value gets its notice in any address.
    pub fn set_among(&mut self, modes: Modes, name: &str, value: &str) -> Result<(), RouteError> {
        let game = self.mode.game;
        if name == "mode" {
            let own = || modes.iter().copied().filter(|mode| mode.game == game);
            let known = || Expected::OneOf(own().map(|mode| mode.id).collect());
            let mode = own().find(|mode| mode.id.eq_ignore_ascii_case(value));
            self.mode = mode.ok_or_else(|| RouteError::bad_value(name, value, known()))?;
            return Ok(());
        }
        let mut games = [game].into_iter().chain(modes.iter().map(|mode| mode.game));
        match games.find_map(|game| named(game.options, name)) {
            Some(option) => self.set_option(option, value),
            None => self.set(name, value),
        }
    }

    fn set_option(&mut self, option: &'static OptionSpec, value: &str) -> Result<(), RouteError> {
        let checked = |value| {
            check(option, value)
                .map_err(|expected| RouteError::bad_value(option.name, value, expected))
        };
        let value = if let Values::SomeOf(ids) = option.values {
            let mut is_asked = vec![false; ids.len()];
            for part in value.split(',') {
                let id = checked(part.trim())?;
                ids.iter().position(|&it| it == id).inspect(|&place| is_asked[place] = true);
            }
            let asked =
                ids.iter().zip(is_asked).filter_map(|(&id, is_asked)| is_asked.then_some(id));
            asked.collect::<Vec<_>>().join(",")
        } else {
            checked(value)?
        };
        self.options.insert(option, &value);
        Ok(())
    }
}

fn named(options: &[&'static OptionSpec], name: &str) -> Option<&'static OptionSpec> {
    options.iter().copied().find(|option| option.name == name)
}

/// The value as addresses write it, if the option takes it.
fn check(option: &OptionSpec, value: &str) -> Result<String, Expected> {
    let one_of = |ids: Vec<&'static str>| match ids.iter().find(|id| id.eq_ignore_ascii_case(value))
    {
        Some(&id) => Ok(id.into()),
        None => Err(Expected::OneOf(ids)),
    };
    match option.values {
        _ if value.is_empty() && option.may_be_empty => Ok(String::new()),
        Values::OneOf(ids) | Values::SomeOf(ids) => one_of(ids.into()),
        Values::Categories => one_of(Category::all().map(Category::id).collect()),
        Values::Languages => {
            Ok(Language::parse(value).map_or(excerpt(value), |it| it.tag().into()))
        }
        Values::NumberUpTo(most) => match value.parse::<usize>() {
            Ok(number) if (1..=most).contains(&number) => Ok(number.to_string()),
            _ => Err(Expected::NumberUpTo(most)),
        },
    }
}

fn parse_words(list: &str, language: Language) -> Result<Vec<Word>, RouteError> {
    let texts = || list.split(',').map(str::trim).filter(|text| !text.is_empty());
    if !(1..=MOST_WORDS).contains(&texts().count()) {
        return Err(RouteError::bad_value("words", list, Expected::WordsUpTo(MOST_WORDS)));
    }
    texts()
        .map(|text| {
            Word::typed_in(language, text)
                .map_err(|error| RouteError::BadWord(excerpt(text), error))
        })
        .collect()
}
