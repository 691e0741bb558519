//! What a game's address asks for.

use super::{Day, Mode};
use crate::choice::Choice;
use crate::games::hunt::Clock;
use crate::games::snake::rival::Strength;
use crate::games::snake::{Size, Speed};
use crate::games::{hangman, scramble, snake};
use crate::words::{Category, Difficulty, Word};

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
}
