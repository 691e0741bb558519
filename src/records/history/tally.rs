//! Runs, sums and means.

use crate::games::Outcome;
use crate::records::{Day, Finished};

/// A run of wins or of days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that is still going.
    pub current: u32,
    /// The longest there has been.
    pub best: u32,
}

impl Streak {
    fn extend(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }

    /// A run of days lasts through today, until the day is over without adding to it.
    pub fn of_days(mut days: Vec<Day>, today: Day) -> Self {
        days.sort_unstable();
        days.dedup();
        let mut streak = Self::default();
        for (index, &day) in days.iter().enumerate() {
            if index > 0 && days[index - 1].plus(1) != day {
                streak.extend(false);
            }
            streak.extend(true);
        }
        if days.last().is_some_and(|&last| last.plus(1) < today) {
            streak.extend(false);
        }
        streak
    }
}

/// The sums over some results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many there are.
    pub played: u32,
    /// How many were won.
    won: u32,
    /// Wins in a row.
    pub wins: Streak,
    points: u64,
}

impl Tally {
    /// The tally of results given the oldest first.
    pub fn of(results: &[&Finished]) -> Self {
        let mut tally = Self::default();
        for result in results {
            tally.played += 1;
            tally.won += u32::from(result.outcome == Outcome::Won);
            tally.wins.extend(result.outcome == Outcome::Won);
            tally.points += u64::from(result.score);
        }
        tally
    }

    /// The mean score, rounded.
    pub fn average(self) -> u64 {
        rounded(self.points, self.played)
    }

    /// The wins in a hundred games, rounded.
    pub fn win_rate(self) -> u64 {
        rounded(100 * u64::from(self.won), self.played)
    }
}

fn rounded(sum: u64, count: u32) -> u64 {
    (sum + u64::from(count / 2)) / u64::from(count.max(1))
}
