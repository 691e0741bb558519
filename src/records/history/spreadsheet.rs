//! The history as CSV.

use super::History;
use crate::choice::Choice;
use crate::records::{Finished, Mark, Setup, csv, day};

impl History {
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
