use std::sync::Arc;

use super::lists::Lesson;
use super::token::checksum;
use super::{ChallengeLink, Day, GameSetup, Mark, Moment, Route, SavedGame, Store, Stored};
use crate::words::{Graphemes, Orthography};

const LONGEST_SLOT_ID: usize = 120;

/// Where a game's deal comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The dealer, as the setup asks.
    Dealer,
    /// A friend's game, or an earlier one of the player's own.
    Challenge(Arc<ChallengeLink>),
    /// A teacher's list.
    Lesson(Arc<Lesson>),
}

/// How a game came to be opened, which decides where it is saved and how its result counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launch {
    /// The address that opens it again.
    pub route: Route,
    pub setup: GameSetup,
    pub origin: Origin,
}

impl From<GameSetup> for Launch {
    fn from(setup: GameSetup) -> Self {
        Self { route: Route::Game(setup.clone()), setup, origin: Origin::Dealer }
    }
}

impl Launch {
    /// One game's daily puzzle, in the language of its setup.
    pub fn daily(daily: &GameSetup, day: Day) -> Self {
        let mut setup = daily.board();
        setup.date = Some(day);
        setup.into()
    }

    /// The daily that an address without a date opens: today's, unless yesterday's was begun
    /// shortly before midnight and is still under way.
    pub fn current_daily(daily: &GameSetup, store: Store, now: Moment) -> Self {
        let yesterday = Self::daily(daily, now.day.minus(1));
        let is_under_way = SavedGame::load(store, &yesterday).is_some_and(|saved| {
            saved.result.is_none() && saved.began.day < now.day && saved.is_in_time(now)
        });
        if is_under_way { yesterday } else { Self::daily(daily, now.day) }
    }

    pub fn of_challenge(challenge: ChallengeLink, route: Route) -> Self {
        Self {
            route,
            setup: challenge.board.clone(),
            origin: Origin::Challenge(Arc::new(challenge)),
        }
    }

    pub fn of_lesson(lesson: Lesson, route: Route) -> Self {
        Self { route, setup: lesson.setup(), origin: Origin::Lesson(Arc::new(lesson)) }
    }

    /// The day whose puzzle this is, if it is a daily.
    pub fn puzzle_day(&self) -> Option<Day> {
        self.daily_date().filter(|_| self.is_dealt())
    }

    /// The same, or the day whose puzzle a challenge is said to hold.
    pub fn daily_date(&self) -> Option<Day> {
        self.setup.date.filter(|_| self.setup.mode.is_daily)
    }

    /// A challenge that does hold a day's puzzle is that day's daily, which is played once.
    #[must_use]
    pub fn settled(&self, is_the_daily: bool) -> Self {
        if is_the_daily {
            Self { origin: Origin::Dealer, ..self.clone() }
        } else {
            Self { setup: self.setup.board(), ..self.clone() }
        }
    }

    /// The same, with any words of its own cut into the tiles of their language.
    #[must_use]
    pub fn respelled(mut self, orthography: &Orthography, graphemes: Graphemes) -> Self {
        if let Some(lesson) = self.lesson() {
            self.origin =
                Origin::Lesson(Arc::new(lesson.clone().respelled(orthography, graphemes)));
        }
        self.setup = self.setup.in_language(orthography.language());
        self.setup.words.iter_mut().for_each(|word| *word = orthography.respell(word, graphemes));
        self
    }

    /// The list being played, if one is.
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Origin::Lesson(lesson) = &self.origin { Some(lesson) } else { None }
    }

    /// Whether its result adds to a [`Series`](super::Series).
    pub fn is_a_series(&self) -> bool {
        self.setup.mode.is_a_series && self.setup.words.is_empty()
    }

    /// The board that its result is kept under. A lesson's also names its list.
    pub fn board_path(&self) -> String {
        let board = self.setup.board();
        self.lesson().map_or_else(|| board.path(), |lesson| board.path_of_list(&lesson.list.name))
    }

    /// Whether opening it again deals the same game.
    pub fn has_fixed_deal(&self) -> bool {
        !self.is_dealt() || self.setup.mode.is_daily || self.setup != self.setup.afresh()
    }

    /// The name that it is saved under. Addresses that ask for the same game share one.
    pub fn slot(&self) -> String {
        [SavedGame::KEY, &self.slot_id()].concat()
    }

    pub fn slot_id(&self) -> String {
        let path = match &self.origin {
            Origin::Dealer => self.setup_in_effect().path(),
            Origin::Challenge(_) => self.route.path(),
            // The projector's address names a stored list, which may have been edited since.
            Origin::Lesson(lesson) => {
                format!("{}/{}", lesson.fingerprint, lesson.teams.unwrap_or(1))
            }
        };
        if path.len() <= LONGEST_SLOT_ID {
            return path;
        }
        format!("{}~{}~{}", self.route.screen(), path.len(), checksum(path.bytes()))
    }

    /// Whether the finished game is shown again on a later visit, in place of a new one. A pupil's
    /// is, so that a reload cannot lose the link that they have yet to send.
    pub(super) fn keeps_its_ending(&self) -> bool {
        self.puzzle_day().is_some() || self.lesson().is_some_and(Lesson::is_handed_in)
    }

    /// Why a game begun on this day is not an ordinary one.
    pub(super) fn marks(&self, began: Day) -> Vec<Mark> {
        let setup = &self.setup;
        let has_teams = self.lesson().is_some_and(|lesson| lesson.teams.is_some());
        let marks = [
            (Mark::Assisted, setup.mode.is_watched()),
            (Mark::Seeded, setup.seed.is_some()),
            (Mark::Custom, !setup.words.is_empty()),
            (Mark::Challenge, matches!(self.origin, Origin::Challenge(_))),
            (Mark::Archive, self.puzzle_day().is_some_and(|day| day != began)),
            (Mark::Shared, setup.has_two_players() || has_teams),
        ];
        marks.into_iter().filter_map(|(mark, applies)| applies.then_some(mark)).collect()
    }

    /// Whether it comes from neither a challenge nor a list.
    pub fn is_dealt(&self) -> bool {
        matches!(self.origin, Origin::Dealer)
    }

    /// The setup with its defaults filled in, and without the options that its mode ignores.
    fn setup_in_effect(&self) -> GameSetup {
        let asked = &self.setup;
        let mut setup = asked.mode.unranked.iter().fold(asked.board(), |setup, option| {
            setup.with(option, asked.option(option).unwrap_or_default())
        });
        (setup.date, setup.seed, setup.words) =
            (self.puzzle_day(), asked.seed, asked.words.clone());
        setup
    }
}
