//! What a game's address asks for.

use super::mode::MODES;
use super::{AddressError, Mode};
use crate::choice::Choice;
use crate::games::hunt::Clock;
use crate::games::options::{CATEGORY, DIFFICULTY};
use crate::games::scramble::modes::CLOCK;
use crate::games::snake::modes::{LEVEL, RIVAL, SIZE, SPEED};
use crate::games::snake::rival::Strength;
use crate::games::snake::{Size, Speed};
use crate::games::{OptionSpec, scramble};
use crate::records::{Day, GameSetup};
use crate::words::{Category, Difficulty, Word};

/// The options that [`Setup`] has fields for, in the order that it writes them for any game.
static OPTIONS: [&OptionSpec; 7] = [&DIFFICULTY, &CATEGORY, &CLOCK, &SIZE, &SPEED, &LEVEL, &RIVAL];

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
        Self::of(GameSetup::new(mode.spec()))
    }

    /// The same way of playing, with a fresh deal. A daily has only one, so it gives way to classic.
    #[must_use]
    pub fn afresh(&self) -> Self {
        let mode = if self.mode.is_daily() { self.mode.classic() } else { self.mode };
        Self { mode, ..Self::of(self.to_current().afresh()) }
    }

    /// What its scores are ranked by: the mode, and a value for each option that the mode takes.
    #[must_use]
    pub fn board(&self) -> Self {
        Self::of(self.to_current().board())
    }

    /// Whether its words can be kept to a category.
    pub fn takes_category(&self) -> bool {
        self.mode.spec().takes(&CATEGORY)
    }

    /// Whether two people play each other.
    pub fn has_two_players(&self) -> bool {
        self.to_current().has_two_players()
    }

    /// Whether its pace is one player's to choose. Neither a friend nor the autopilot will wait.
    pub fn can_wait(&self) -> bool {
        self.to_current().can_wait()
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
        self.to_current().choice(&SPEED)
    }

    /// Takes one parameter of an address. An unknown name changes nothing.
    ///
    /// # Errors
    /// If the parameter cannot take that value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), AddressError> {
        let mut setup = self.to_current();
        setup.set_among(&MODES, name, value).map_err(AddressError::of)?;
        *self = Self::checked(setup)?;
        Ok(())
    }

    /// Its address without the `#/`, which is how a stored value or a token names it.
    pub fn path(&self) -> String {
        self.to_current().path_in_order(&OPTIONS)
    }

    /// Reads what [`Self::path`] wrote.
    pub fn from_path(path: &str) -> Option<Self> {
        Self::checked(GameSetup::from_path(path, &MODES)?).ok()
    }

    /// Refuses a board that [`Size`] cannot name, rather than deal another in its place.
    pub(super) fn checked(setup: GameSetup) -> Result<Self, AddressError> {
        match setup.option(&SIZE).filter(|size| Size::from_id(size).is_none()) {
            Some(size) => Err(AddressError::bad_size(size.into())),
            None => Ok(Self::of(setup)),
        }
    }

    pub(super) fn of(setup: GameSetup) -> Self {
        Self {
            mode: Mode::of(setup.mode),
            difficulty: setup.option(&DIFFICULTY).and_then(Choice::from_id),
            category: setup.category(),
            clock: setup.option(&CLOCK).and_then(Choice::from_id),
            size: setup.option(&SIZE).and_then(Choice::from_id),
            speed: setup.option(&SPEED).and_then(Choice::from_id),
            level: setup.option(&LEVEL).and_then(|level| level.parse().ok()),
            rival: setup.option(&RIVAL).and_then(Choice::from_id),
            date: setup.date,
            seed: setup.seed,
            words: setup.words,
        }
    }

    pub(super) fn to_current(&self) -> GameSetup {
        let mut setup = GameSetup::new(self.mode.spec())
            .with(&DIFFICULTY, self.difficulty.map_or("", Choice::id))
            .with(&CATEGORY, self.category.map_or("", Category::id))
            .with(&CLOCK, self.clock.map_or("", Choice::id))
            .with(&SIZE, self.size.map_or("", Choice::id))
            .with(&SPEED, self.speed.map_or("", Choice::id))
            .with(&LEVEL, &self.level.map(|level| level.to_string()).unwrap_or_default())
            .with(&RIVAL, self.rival.map_or("", Choice::id));
        (setup.date, setup.seed, setup.words) = (self.date, self.seed, self.words.clone());
        setup
    }
}
