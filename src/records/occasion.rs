use std::sync::Arc;

use super::code::checksum;
use super::lists::Lesson;
use super::{Address, Challenge, Day, Mode, Moment, Saved, Setup, Store};
use crate::choice::choices;
use crate::games::{hangman, snake};

/// For this long after it was begun, yesterday's unfinished daily is still the one on the table.
const OVERTIME_MILLIS: u64 = 3 * 3_600_000;
const LONGEST_SLOT_NAME: usize = 120;

choices! {
    /// Why a result is kept off the leaderboards.
    pub enum Mark {
        #[default]
        Assisted = ("assisted", "Assisted"),
        Seeded = ("seeded", "Seeded"),
        Custom = ("custom", "Custom words"),
        Challenge = ("challenge", "Known deal"),
        Archive = ("archive", "From the archive"),
        Shared = ("shared", "Several players"),
    }
}

/// Where a game's deal comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The dealer, as the setup asks.
    Dealer,
    /// A friend's game, or an earlier one of the player's own.
    Challenge(Arc<Challenge>),
    /// A teacher's list.
    Lesson(Arc<Lesson>),
}

/// How a game came to be opened, which decides where it is saved and how its result counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occasion {
    /// The address that opens it again.
    pub address: Address,
    /// The game and the way that it is played.
    pub setup: Setup,
    /// Where the deal comes from.
    pub source: Source,
}

impl From<Setup> for Occasion {
    fn from(setup: Setup) -> Self {
        Self { address: Address::Game(setup.clone()), setup, source: Source::Dealer }
    }
}

impl Occasion {
    /// One game's daily puzzle.
    pub fn daily(mode: Mode, day: Day) -> Self {
        Setup { date: Some(day), ..Setup::new(mode) }.into()
    }

    /// The daily that an address without a date opens: today's, unless yesterday's was begun
    /// shortly before midnight and is still under way.
    pub fn current_daily(mode: Mode, store: Store, now: Moment) -> Self {
        let yesterday = Self::daily(mode, now.day.minus(1));
        let is_under_way = Saved::load(store, &yesterday).is_some_and(|saved| {
            saved.result.is_none()
                && saved.began.day < now.day
                && now.millis.saturating_sub(saved.began.millis) < OVERTIME_MILLIS
        });
        if is_under_way { yesterday } else { Self::daily(mode, now.day) }
    }

    /// The day whose puzzle this is, if it is a daily.
    pub fn puzzle_day(&self) -> Option<Day> {
        self.setup.date.filter(|_| self.setup.mode.is_daily() && self.source == Source::Dealer)
    }

    /// The list being played, if one is.
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Source::Lesson(lesson) = &self.source { Some(lesson) } else { None }
    }

    /// Whether the finished game is shown again on a later visit, in place of a new one. A pupil's
    /// is, so that a reload cannot lose the link that they have yet to send.
    pub(super) fn keeps_its_ending(&self) -> bool {
        self.puzzle_day().is_some() || self.lesson().is_some_and(|lesson| lesson.teams.is_none())
    }

    /// Whether it is saved as it goes. A duel is not, as its tally would be missing.
    pub fn is_resumable(&self) -> bool {
        self.setup.mode != Mode::Hangman(hangman::Mode::Duel) || !self.setup.words.is_empty()
    }

    /// Whether opening it again deals the same game.
    pub fn has_fixed_deal(&self) -> bool {
        self.source != Source::Dealer || self.setup != self.setup.afresh()
    }

    /// Why a game begun on this day is not an ordinary one.
    pub(super) fn marks(&self, began: Day) -> Vec<Mark> {
        let setup = &self.setup;
        let marks = [
            (Mark::Assisted, setup.mode == Mode::Snake(snake::Mode::Watch)),
            (Mark::Seeded, setup.seed.is_some()),
            (Mark::Custom, !setup.words.is_empty()),
            (Mark::Challenge, matches!(self.source, Source::Challenge(_))),
            (Mark::Archive, self.puzzle_day().is_some_and(|day| day != began)),
            (
                Mark::Shared,
                setup.has_two_players() || self.lesson().is_some_and(|it| it.teams.is_some()),
            ),
        ];
        marks.into_iter().filter_map(|(mark, applies)| applies.then_some(mark)).collect()
    }

    /// The name that it is saved under. Addresses that ask for the same game share one.
    pub fn slot(&self) -> String {
        let Setup { category, seed, .. } = self.setup;
        let path = match self.source {
            Source::Dealer => {
                let category = category.filter(|_| self.setup.takes_category());
                let (date, words) = (self.puzzle_day(), self.setup.words.clone());
                Setup { category, date, seed, words, ..self.setup.board() }.path()
            }
            Source::Challenge(_) => self.address.to_string().split_off(2),
            // The projector's address names a stored list, which may have been edited since.
            Source::Lesson(ref lesson) => {
                format!("{}/{}", lesson.fingerprint, lesson.teams.unwrap_or(1))
            }
        };
        if path.len() <= LONGEST_SLOT_NAME {
            return format!("game:{path}");
        }
        format!("game:{}~{}~{}", self.address.screen(), path.len(), checksum(path.bytes()))
    }
}
