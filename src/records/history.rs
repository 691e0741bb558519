//! Every finished game, and the figures that follow from them. None of those is stored.

use std::cmp::Reverse;

use super::finished::RESULTS;
use super::{Day, Finished, Mark, Mode, Player, Setup, Store, csv, day};
use crate::choice::Choice;
use crate::games::Outcome;

/// Finished games, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(pub Vec<Finished>);

/// Where an ordinary result stands on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Its place, from 1.
    pub rank: usize,
    /// How many ordinary results the board has.
    pub of: usize,
    /// Whether its player has an earlier result there, and this beats them all.
    pub is_personal_best: bool,
}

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
    pub won: u32,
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

impl Finished {
    /// Sorts the best first: the higher score, then the quicker game, then the earlier.
    pub fn merit(&self) -> impl Ord {
        (Reverse(self.score), self.time, self.id.as_str())
    }
}

impl History {
    /// Reads every result.
    pub fn load(store: Store) -> Self {
        Self(store.read_all(RESULTS, Finished::parse))
    }

    /// Everyone who has given a name, in order.
    pub fn players(&self) -> Vec<&Player> {
        let mut players = Vec::new();
        for player in self.0.iter().map(|result| &result.player) {
            if let (false, Err(place)) = (player.or("").is_empty(), players.binary_search(&player))
            {
                players.insert(place, player);
            }
        }
        players
    }

    /// The ordinary results on a board, the oldest first.
    pub fn on_board(&self, board: &str) -> Vec<&Finished> {
        self.0.iter().filter(|result| result.is_ordinary() && result.board == board).collect()
    }

    /// The ordinary results on a board, the best first.
    pub fn ranking(&self, board: &str) -> Vec<&Finished> {
        let mut results = self.on_board(board);
        results.sort_unstable_by_key(|&result| result.merit());
        results
    }

    /// The best ordinary result on each board, in the order of the boards' paths.
    pub fn bests(&self) -> Vec<&Finished> {
        let mut bests: Vec<&Finished> = Vec::new();
        for result in self.0.iter().filter(|result| result.is_ordinary()) {
            match bests.binary_search_by(|best| best.board.cmp(&result.board)) {
                Ok(place) if result.merit() < bests[place].merit() => bests[place] = result,
                Ok(_) => {}
                Err(place) => bests.insert(place, result),
            }
        }
        bests
    }

    /// Where a result stands, if it is an ordinary one.
    pub fn standing(&self, result: &Finished) -> Option<Standing> {
        let mut others = self.on_board(&result.board);
        others.retain(|other| other.id != result.id);
        let own = others.iter().filter(|other| other.player == result.player);
        result.is_ordinary().then(|| Standing {
            rank: 1 + others.iter().filter(|other| other.merit() < result.merit()).count(),
            of: 1 + others.len(),
            is_personal_best: own
                .map(|own| own.score)
                .max()
                .is_some_and(|best| result.score > best),
        })
    }

    /// Whether an assisted result beats its player's earlier assisted ones, if there are any.
    pub fn is_assisted_best(&self, result: &Finished) -> bool {
        let is_like = |other: &&Finished| {
            other.id != result.id
                && (&other.board, &other.player, &other.marks)
                    == (&result.board, &result.player, &result.marks)
        };
        let best = self.0.iter().filter(is_like).map(|other| other.score).max();
        result.marks == [Mark::Assisted] && best.is_some_and(|best| result.score > best)
    }

    /// The days in a row on which a game's daily was won on its own day.
    pub fn daily_streak(&self, daily: Mode, today: Day) -> Streak {
        let board = Setup::new(daily).path();
        let results = self.0.iter().filter(|result| result.is_fair() && result.board == board);
        let (won, lost): (Vec<&Finished>, Vec<_>) =
            results.partition(|result| result.outcome == Outcome::Won);
        let days: Vec<Day> = won.iter().map(|result| result.day).collect();
        let is_broken = !days.contains(&today) && lost.iter().any(|result| result.day == today);
        let streak = Streak::of_days(days, today);
        if is_broken { Streak { current: 0, ..streak } } else { streak }
    }

    /// A spreadsheet with a row for each game.
    pub fn to_csv(&self) -> String {
        let header = [
            "Day",
            "Ended (UTC)",
            "Game",
            "Mode",
            "Player",
            "Score",
            "Outcome",
            "Seconds",
            "Detail",
            "Marks",
        ];
        let row = |result: &Finished| {
            let setup = Setup::from_path(&result.board);
            let marks: Vec<&str> = result.marks.iter().copied().map(Mark::label).collect();
            vec![
                result.day.to_string(),
                day::utc(result.ended()),
                setup.as_ref().map_or("", |setup| setup.mode.game_label()).into(),
                setup.map_or_else(|| result.board.clone(), |setup| setup.label()),
                result.player.or("").into(),
                result.score.to_string(),
                result.outcome.id().into(),
                (result.time / 1_000).to_string(),
                result.detail.clone(),
                marks.join(", "),
            ]
        };
        csv::table([header.map(String::from).into()].into_iter().chain(self.0.iter().map(row)))
    }
}
