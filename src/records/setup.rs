//! What a game's address asks for.

use super::address::excerpt;
use super::{AddressError, Day, Mode};
use crate::choice::Choice;
use crate::games::hunt::Clock;
use crate::games::snake::rival::Strength;
use crate::games::snake::{Level, Size, Speed};
use crate::games::{hangman, scramble, snake};
use crate::words::{Category, Difficulty, Word};

const MOST_WORDS: usize = 1_000;

/// A mode and its parameters. What is `None` was not asked for, and takes its default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game and how to play it.
    pub mode: Mode,
    /// How hard.
    pub difficulty: Option<Difficulty>,
    /// The topic of the words.
    pub category: Option<Category>,
    /// Whether a hunt is timed.
    pub clock: Option<Clock>,
    /// Snake's board.
    pub size: Option<Size>,
    /// Snake's speed.
    pub speed: Option<Speed>,
    /// Snake's maze, counted from 1.
    pub level: Option<usize>,
    /// The computer's strength in versus. Without one, two people play.
    pub rival: Option<Strength>,
    /// A daily's day; today's by default.
    pub date: Option<Day>,
    /// Fixes the deal.
    pub seed: Option<u32>,
    /// Words to play instead of ours.
    pub words: Vec<Word>,
}

impl Setup {
    /// A mode with nothing else asked for.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            difficulty: None,
            category: None,
            clock: None,
            size: None,
            speed: None,
            level: None,
            rival: None,
            date: None,
            seed: None,
            words: Vec::new(),
        }
    }

    /// The same way of playing, with a fresh deal. A daily has only one, so it gives way to classic.
    #[must_use]
    pub fn afresh(&self) -> Self {
        let mode = if self.mode.is_daily() { self.mode.classic() } else { self.mode };
        Self { mode, date: None, seed: None, words: Vec::new(), ..*self }
    }

    /// What its scores are ranked by: the mode, and a value for each option that the mode takes.
    #[must_use]
    pub fn board(&self) -> Self {
        let plain = Self::new(self.mode);
        let (difficulty, speed) =
            (Some(self.difficulty.unwrap_or_default()), Some(self.snake_speed()));
        match self.mode {
            mode if mode.is_daily() => plain,
            Mode::Hangman(hangman::Mode::Streak | hangman::Mode::Duel | hangman::Mode::Reverse) => {
                plain
            }
            Mode::Scramble(scramble::Mode::Hunt) => {
                Self { difficulty, clock: Some(self.clock.unwrap_or_default()), ..plain }
            }
            Mode::Hangman(_) | Mode::Scramble(_) | Mode::Snake(snake::Mode::Classic) => {
                Self { difficulty, ..plain }
            }
            Mode::Snake(snake::Mode::Levels) => Self { speed, level: self.level, ..plain },
            Mode::Snake(mode) => {
                let rival = self.rival.filter(|_| mode == snake::Mode::Versus);
                Self { speed, size: Some(self.size.unwrap_or_default()), rival, ..plain }
            }
        }
    }

    /// Whether its words can be kept to a category.
    pub fn takes_category(&self) -> bool {
        matches!(
            self.mode,
            Mode::Hangman(hangman::Mode::Classic | hangman::Mode::Streak)
                | Mode::Scramble(scramble::Mode::Classic | scramble::Mode::Relaxed)
        )
    }

    /// Whether two people play each other.
    pub fn has_two_players(&self) -> bool {
        self.mode == Mode::Hangman(hangman::Mode::Duel)
            || self.mode == Mode::Snake(snake::Mode::Versus) && self.rival.is_none()
    }

    /// Whether its pace is one player's to choose. Neither a friend nor the autopilot will wait.
    pub fn can_wait(&self) -> bool {
        !self.has_two_players() && self.mode != Mode::Snake(snake::Mode::Watch)
    }

    /// The same game in its own way of playing without a clock, if it has one.
    #[must_use]
    pub fn untimed(self) -> Self {
        match self.mode {
            Mode::Scramble(scramble::Mode::Classic) => {
                Self { mode: Mode::Scramble(scramble::Mode::Relaxed), ..self }
            }
            Mode::Scramble(scramble::Mode::Hunt) => Self { clock: Some(Clock::Untimed), ..self },
            _ => self,
        }
    }

    /// The mode and what was asked for, as in "Arcade · Fast · 12×10".
    pub fn label(&self) -> String {
        let mode = self.level.map_or(self.mode.label().into(), |level| format!("Level {level}"));
        let options = [
            self.difficulty.map(Choice::label),
            self.rival.map(|rival| ["Easy rival", "Normal rival", "Hard rival"][rival.index()]),
            self.speed.map(Choice::label),
            self.size.and_then(|size| size.label().rsplit(' ').next()),
            self.clock.filter(|&clock| clock == Clock::Untimed).map(Choice::label),
        ];
        options.into_iter().flatten().fold(mode, |label, option| label + " · " + option)
    }

    /// Snake's speed: as asked for, or else as the difficulty suggests.
    pub fn snake_speed(&self) -> Speed {
        self.speed.unwrap_or(self.difficulty.unwrap_or_default().into())
    }

    /// Takes one parameter of an address. An unknown name changes nothing.
    ///
    /// # Errors
    /// If the parameter cannot take that value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), AddressError> {
        if name == "words" {
            self.words = parse_words(value)?;
            return Ok(());
        }
        self.set_simple(name, value).map_err(|expected| bad_value(name, value, expected))
    }

    /// Fails with a description of what the parameter takes.
    fn set_simple(&mut self, name: &str, value: &str) -> Result<(), String> {
        match (name, &mut self.mode) {
            ("mode", Mode::Hangman(mode)) => *mode = choose(value)?,
            ("mode", Mode::Scramble(mode)) => *mode = choose(value)?,
            ("mode", Mode::Snake(mode)) => *mode = choose(value)?,
            ("difficulty", _) => self.difficulty = Some(choose(value)?),
            ("clock", _) => self.clock = Some(choose(value)?),
            ("size", _) => self.size = Some(choose(value)?),
            ("speed", _) => self.speed = Some(choose(value)?),
            ("category", _) if value.is_empty() => self.category = None,
            ("category", _) => {
                let known = || one_of(&Category::all().map(Category::id).collect::<Vec<_>>());
                self.category = Some(Category::from_id(value).ok_or_else(known)?);
            }
            ("level", _) => {
                let level = value.parse().ok().filter(|level| (1..=Level::COUNT).contains(level));
                self.level =
                    Some(level.ok_or_else(|| format!("a number from 1 to {}", Level::COUNT))?);
            }
            ("rival", _) if value.is_empty() => self.rival = None,
            ("rival", _) => self.rival = Some(choose(value)?),
            ("date", _) => self.date = Some(Day::parse(value).ok_or("a date such as 2026-12-25")?),
            ("seed", _) => {
                self.seed = Some(value.parse().map_err(|_| "a whole number below 4294967296")?);
            }
            _ => {}
        }
        Ok(())
    }

    /// What was asked for, as [`Self::set`] takes it.
    pub(super) fn parameters(&self) -> impl Iterator<Item = (&'static str, String)> {
        let words: Vec<String> = self.words.iter().map(Word::to_string).collect();
        let is_classic = Mode::CLASSICS.contains(&self.mode);
        [
            ("mode", (!is_classic).then(|| self.mode.id().into())),
            ("difficulty", self.difficulty.map(|choice| choice.id().into())),
            ("category", self.category.map(|choice| choice.id().into())),
            ("clock", self.clock.map(|choice| choice.id().into())),
            ("size", self.size.map(|choice| choice.id().into())),
            ("speed", self.speed.map(|choice| choice.id().into())),
            ("level", self.level.map(|level| level.to_string())),
            ("rival", self.rival.map(|choice| choice.id().into())),
            ("date", self.date.map(|date| date.to_string())),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("words", (!words.is_empty()).then(|| words.join(","))),
        ]
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)))
    }
}

fn choose<C: Choice>(id: &str) -> Result<C, String> {
    C::from_id(id).ok_or_else(|| one_of(C::IDS))
}

fn one_of(ids: &[&str]) -> String {
    format!("one of: {}", ids.join(", "))
}

fn bad_value(name: &str, value: &str, expected: String) -> AddressError {
    AddressError::BadValue { name: name.into(), value: excerpt(value), expected }
}

fn parse_words(list: &str) -> Result<Vec<Word>, AddressError> {
    let texts = || list.split(',').map(str::trim).filter(|text| !text.is_empty());
    if !(1..=MOST_WORDS).contains(&texts().count()) {
        let expected = format!("from 1 to {MOST_WORDS} words, with commas between them");
        return Err(bad_value("words", list, expected));
    }
    texts()
        .map(|text| Word::parse(text).map_err(|error| AddressError::BadWord(excerpt(text), error)))
        .collect()
}
