//! The history as CSV.

use super::result_row::Description;
use crate::browser::intl;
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
            outcome(result, catalogue),
            (result.time / 1_000).to_string(),
            detail,
            marks.join(", "),
        ]
    };
    csv::table([header].into_iter().chain(history.0.iter().map(row)), intl::csv_separator())
}

/// A game that is played to see how far one gets is never lost.
fn outcome(result: &Finished, catalogue: Catalogue) -> String {
    let can_be_lost = catalogue.board(&result.board).is_none_or(|it| it.mode.is_played_to_win);
    match result.outcome {
        Outcome::Won => t!("csv-won"),
        Outcome::Lost if result.given_up().is_some() => t!("result-given-up"),
        Outcome::Lost if can_be_lost => t!("csv-lost"),
        Outcome::Lost => t!("csv-played"),
    }
}
