//! The history as CSV.

use super::result_row::Description;
use crate::games::Outcome;
use crate::records::{Finished, History, csv};
use crate::ui::messages::{Label, t};
use crate::ui::play::Catalogue;

/// A row for each game. Dates and numbers are written for a spreadsheet to read, not for a person.
pub fn history_csv(history: &History, catalogue: Catalogue) -> String {
    let header = vec![
        t!("csv-day"),
        t!("csv-ended"),
        t!("csv-game"),
        t!("csv-mode"),
        t!("csv-player"),
        t!("csv-score"),
        t!("csv-outcome"),
        t!("csv-seconds"),
        t!("csv-detail"),
        t!("csv-marks"),
    ];
    let row = |result: &Finished| {
        let Description { game, board, detail, .. } = Description::of(result, catalogue);
        let marks: Vec<String> = result.marks.iter().map(|mark| mark.name()).collect();
        vec![
            result.day.to_string(),
            result.ended_utc(),
            game,
            board,
            result.player.or("").into(),
            result.score.to_string(),
            if result.outcome == Outcome::Won { t!("csv-won") } else { t!("csv-lost") },
            (result.time / 1_000).to_string(),
            detail,
            marks.join(", "),
        ]
    };
    csv::table([header].into_iter().chain(history.0.iter().map(row)))
}
