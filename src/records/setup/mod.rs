//! What a game's address asks for.

mod parameters;

use super::Day;
use crate::choice::Choice;
use crate::games::options::{CATEGORY, LANGUAGE, PICTURES};
use crate::games::{ModeSpec, OptionSpec, Options, Players};
use crate::words::{Category, Language, Word};

/// The modes that an address may name.
pub type Modes<'a> = &'a [&'static ModeSpec];

/// A mode and its parameters. What was not asked for takes its default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSetup {
    pub mode: &'static ModeSpec,
    /// A daily's day; today's by default.
    pub date: Option<Day>,
    /// Fixes the deal.
    pub seed: Option<u32>,
    /// Words to play instead of ours.
    pub words: Vec<Word>,
    options: Options,
}

impl GameSetup {
    /// A mode with nothing else asked for.
    pub fn new(mode: &'static ModeSpec) -> Self {
        Self { mode, date: None, seed: None, words: Vec::new(), options: Options::default() }
    }

    /// An option's value, if it was asked for.
    pub fn option(&self, option: &OptionSpec) -> Option<&str> {
        self.options.get(option)
    }

    /// What was asked for, or else the option's default, or else the type's.
    pub fn choice<C: Choice>(&self, option: &OptionSpec) -> C {
        self.options.choice(option)
    }

    pub fn category(&self) -> Option<Category> {
        self.option(&CATEGORY).and_then(Category::from_id)
    }

    /// The language of its words. Without one, it is English.
    pub fn language(&self) -> Language {
        let asked = self.option(&LANGUAGE).filter(|_| self.mode.takes(&LANGUAGE));
        asked.map_or(Language::ENGLISH, |tag| Language::parse(tag).unwrap_or(Language::UNKNOWN))
    }

    pub fn has_pictures(&self) -> bool {
        self.option(&PICTURES) == Some("on") && self.mode.takes(&PICTURES) && self.words.is_empty()
    }

    /// The same in a language, which goes unsaid if it is English.
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        let is_said = language != Language::ENGLISH && self.mode.takes(&LANGUAGE);
        self.with(&LANGUAGE, if is_said { language.tag() } else { "" })
    }

    /// The same in the player's own language, unless it names one. What fixes a deal must fix the
    /// same one for everybody, so that stays English.
    #[must_use]
    pub fn or_in_language(self, own: Language) -> Self {
        let is_open = self.seed.is_none() && self.date.is_none() && self.words.is_empty();
        if is_open && self.option(&LANGUAGE).is_none() { self.in_language(own) } else { self }
    }

    /// The same with its language said, if it would otherwise open in the player's own.
    #[must_use]
    pub fn pinned_against(self, own: Language) -> Self {
        let would_change = self.option(&LANGUAGE).is_none() && own != Language::ENGLISH;
        if would_change && self.mode.takes(&LANGUAGE) { self.with(&LANGUAGE, "en") } else { self }
    }

    /// Asks for one of an option's own values, or for none with an empty one. Text from outside
    /// goes through [`Self::set`], which checks it.
    #[must_use]
    pub fn with(mut self, option: &'static OptionSpec, value: &str) -> Self {
        self.options.insert(option, value);
        self
    }

    #[must_use]
    pub fn without(mut self, option: &OptionSpec) -> Self {
        self.options.remove(option);
        self
    }

    #[must_use]
    pub fn in_mode(self, mode: &'static ModeSpec) -> Self {
        Self { mode, ..self }
    }

    /// The same way of playing, with nothing that fixes the deal.
    #[must_use]
    pub fn afresh(&self) -> Self {
        let fresh = Self { options: self.options.clone(), ..Self::new(self.mode) };
        // Someone's own words can be in a language in which we have none to deal.
        let has_words = self.language().is_full() || self.has_pictures() || self.mode.is_a_series;
        if has_words { fresh } else { fresh.without(&LANGUAGE) }
    }

    /// What its scores are ranked by: the mode, and a value for each option that ranks it.
    #[must_use]
    pub fn board(&self) -> Self {
        self.mode.ranked_by.iter().fold(Self::new(self.mode), |board, option| {
            let value = self.options.get_or_default(option).filter(|&it| it != option.implied);
            board.with(option, value.unwrap_or_default())
        })
    }

    /// Whether the game is more than one person's.
    pub fn has_two_players(&self) -> bool {
        match self.mode.players {
            Players::One | Players::Computer => false,
            Players::Two => true,
            Players::SeveralUnless(is_alone) => !is_alone(&self.options),
        }
    }

    /// Whether its pace is one player's to choose. Neither a friend nor an autopilot will wait.
    pub fn can_wait(&self) -> bool {
        !self.has_two_players() && !self.mode.is_watched()
    }
}
