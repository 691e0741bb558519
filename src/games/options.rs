//! What can be asked of a mode, and the options that several games share.

use crate::choice::Choice;
use crate::words::Difficulty;

pub static DIFFICULTY: OptionSpec = OptionSpec::of::<Difficulty>("difficulty");
pub static CATEGORY: OptionSpec =
    OptionSpec { may_be_empty: true, ..OptionSpec::new("category", Values::Categories) };
pub static LANGUAGE: OptionSpec =
    OptionSpec { implied: "en", ..OptionSpec::new("lang", Values::Languages) };
pub static PICTURES: OptionSpec =
    OptionSpec { implied: "off", ..OptionSpec::new("pictures", Values::OneOf(&["off", "on"])) };

/// A parameter of a game's address. Options are told apart by their names.
#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub values: Values,
    /// Whether an empty value is a way to ask for none.
    pub may_be_empty: bool,
    /// Whether it says how far a player has come, rather than how they like to play.
    pub is_progress: bool,
    /// The value that a board leaves unsaid, since boards were named before there was this option.
    pub implied: &'static str,
    /// Its value when it is not asked for, which may follow from what is.
    pub default: fn(&Options) -> Option<&'static str>,
}

/// What an option takes.
#[derive(Clone, Copy, Debug)]
pub enum Values {
    OneOf(&'static [&'static str]),
    /// With commas between them.
    SomeOf(&'static [&'static str]),
    /// From 1.
    NumberUpTo(usize),
    /// Those of the word data.
    Categories,
    /// Any tag. Only the word data can tell if it names a language.
    Languages,
}

impl OptionSpec {
    /// An option with no default.
    pub const fn new(name: &'static str, values: Values) -> Self {
        Self {
            name,
            values,
            may_be_empty: false,
            is_progress: false,
            implied: "",
            default: |_| None,
        }
    }

    /// An option with the values and the default of a [`Choice`].
    pub const fn of<C: Choice>(name: &'static str) -> Self {
        Self { default: |_| Some(C::default().id()), ..Self::new(name, Values::OneOf(C::IDS)) }
    }
}

impl PartialEq for OptionSpec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for OptionSpec {}

/// The options that were asked for, with their values, in order of name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(&'static OptionSpec, String)>);

impl Options {
    pub fn iter(&self) -> impl Iterator<Item = (&'static OptionSpec, &str)> {
        self.0.iter().map(|(option, value)| (*option, value.as_str()))
    }

    pub fn get(&self, option: &OptionSpec) -> Option<&str> {
        self.iter().find(|&(asked, _)| asked == option).map(|(_, value)| value)
    }

    pub fn get_or_default(&self, option: &OptionSpec) -> Option<&str> {
        self.get(option).or_else(|| (option.default)(self))
    }

    /// What was asked for, or else the option's default, or else the type's.
    pub fn choice<C: Choice>(&self, option: &OptionSpec) -> C {
        self.get_or_default(option).and_then(C::from_id).unwrap_or_default()
    }

    /// An empty value asks for nothing.
    pub fn insert(&mut self, option: &'static OptionSpec, value: &str) {
        self.remove(option);
        if !value.is_empty() {
            let place = self.0.partition_point(|(other, _)| other.name < option.name);
            self.0.insert(place, (option, value.into()));
        }
    }

    pub fn remove(&mut self, option: &OptionSpec) {
        self.0.retain(|&(asked, _)| asked != option);
    }
}
