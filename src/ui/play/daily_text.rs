//! The line that players share after a daily.

use super::entry::use_catalogue;
use crate::browser::calendar;
use crate::records::{Day, Finished, History, Route};
use crate::ui::context::use_links;
use crate::ui::messages::{facts, t};

/// Says how a day's puzzles went, and nothing of their answers. The date is written one way for
/// everyone, since it names the puzzle.
pub fn daily_text(day: Day, results: &[&Finished], history: &History) -> String {
    let catalogue = use_catalogue();
    let line = |result: &&Finished| {
        let mode = catalogue.board(&result.board)?.mode;
        let (game, squares, score) = ((catalogue.game(mode).name)(), &result.detail, result.score);
        let days = history.streak_of_dailies(mode, calendar::now().day).current;
        Some(if result.is_fair() && days > 1 {
            t!("daily-share-streak", game = game, squares = squares, score = score, days = days)
        } else {
            t!("daily-share-result", game = game, squares = squares, score = score)
        })
    };
    let heading = t!("daily-share-heading", day = day.to_string());
    let lines = results.iter().filter_map(line);
    facts([heading].into_iter().chain(lines).chain([use_links().to(&Route::Daily)]))
}
