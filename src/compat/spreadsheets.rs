//! The history and a class's results as CSV, with English headings.

use super::{Pupil, Setup, Sheet};
use crate::choice::Choice;
use crate::records::{Finished, History, Mark, csv};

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
                result.ended_utc(),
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
        let rows = [header.map(String::from).into()].into_iter().chain(self.0.iter().map(row));
        csv::table(rows, csv::Separator::Comma)
    }
}

impl Sheet {
    /// A spreadsheet in which a word is 1 if the pupil got it and 0 if not.
    pub fn to_csv(&self) -> String {
        let lead = ["Pupil", "List", "Game", "Clock", "Right", "Out of", "Slips", "Score"]
            .map(String::from);
        let row = |pupil: &Pupil| {
            let slips: usize = pupil.marks.iter().map(|mark| mark.slips).sum();
            let clock = if pupil.is_eased { "assisted" } else { "as set" };
            let texts = [pupil.name.or(""), &self.list, self.game.label(), clock].map(String::from);
            let sums = [pupil.right(), self.words.len(), slips, pupil.score as usize];
            let marks = pupil.marks.iter().map(|mark| usize::from(mark.is_right));
            texts
                .into_iter()
                .chain(sums.into_iter().chain(marks).map(|sum| sum.to_string()))
                .collect()
        };
        let header = lead.into_iter().chain(self.words.iter().cloned()).collect();
        csv::table([header].into_iter().chain(self.pupils.iter().map(row)), csv::Separator::Comma)
    }
}
