//! Every finished game, and the figures that follow from them. None of those is stored.

pub(crate) mod archive;
mod tally;

use std::cmp::Reverse;

pub use tally::{Streak, Tally};

use super::{Day, Finished, GameSetup, Mark, Player, Store};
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

impl Finished {
    /// Sorts the best first: the higher score, then the quicker game, then the earlier.
    fn merit(&self) -> impl Ord {
        (Reverse(self.score), self.time, self.id.as_str())
    }
}

impl History {
    /// Reads every result.
    pub fn load(store: Store) -> Self {
        Self(store.get_all().into_iter().map(|(_, result)| result).collect())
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

    /// The streak as it stood on a day, whatever has been played since.
    pub(crate) fn streak_on(&self, daily: &GameSetup, day: Day) -> u32 {
        let board = daily.board().path();
        let by_then = self.0.iter().filter(|result| result.day <= day && result.board == board);
        Self(by_then.cloned().collect()).streak_of_dailies(daily, day).current
    }

    /// The days in a row on which a game's daily was won on its own day.
    pub(crate) fn streak_of_dailies(&self, daily: &GameSetup, today: Day) -> Streak {
        let board = daily.board().path();
        let results = self.0.iter().filter(|result| result.is_fair() && result.board == board);
        let (won, lost): (Vec<&Finished>, Vec<_>) =
            results.partition(|result| result.outcome == Outcome::Won);
        let days: Vec<Day> = won.iter().map(|result| result.day).collect();
        let is_broken = !days.contains(&today) && lost.iter().any(|result| result.day == today);
        let streak = Streak::of_days(days, today);
        if is_broken { Streak { current: 0, ..streak } } else { streak }
    }
}
