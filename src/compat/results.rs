use super::{Mode, Occasion};
use crate::games::{Session, Summary};
use crate::records::{Day, Finished, GameSetup, History, Moment, Store, Streak, Tape};

impl Finished {
    /// The result of a game as it stands, to be [kept](Self::keep) once it is over.
    pub fn of<G: Summary>(session: &Session<G>, occasion: &Occasion, began: Day) -> Self {
        Self::new(session, &occasion.to_current(), began)
    }

    /// Gives it an id and a player, and stores it with its replay in place of the saved game.
    /// Whatever finds no room is held for this visit, and the backend has said so.
    pub fn keep(&mut self, store: Store, occasion: &Occasion, tape: &Tape, now: Moment, luck: u32) {
        self.record(store, &occasion.to_current(), tape, now, luck);
    }
}

impl History {
    /// The days in a row on which a game's daily was won on its own day.
    pub fn daily_streak(&self, daily: Mode, today: Day) -> Streak {
        self.streak_of_dailies(&GameSetup::new(daily.spec()), today)
    }
}
