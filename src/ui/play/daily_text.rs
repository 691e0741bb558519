//! The line that players share after a daily.

use super::entry::use_catalogue;
use crate::browser::calendar;
use crate::records::{Day, Finished, History, Launch, Route};
use crate::ui::context::use_links;
use crate::ui::messages::{facts, t};
use crate::words::Language;

/// Says how a day's puzzles went, and nothing of their answers. The date is written one way for
/// everyone, since it names the puzzle.
pub fn daily_text(day: Day, results: &[&Finished], history: &History) -> String {
    let catalogue = use_catalogue();
    let line = |result: &&Finished| {
        let board = catalogue.board(&result.board)?;
        let (game, squares, score) =
            ((catalogue.game(board.mode).name)(), &result.detail, result.score);
        let days = history.streak_on(&board, day);
        Some(if result.is_fair() && days > 1 {
            t!("daily-share-streak", game = game, squares = squares, score = score, days = days)
        } else {
            t!("daily-share-result", game = game, squares = squares, score = score)
        })
    };
    let heading = t!("daily-share-heading", day = day.to_string());
    let lines = results.iter().filter_map(line);
    facts([heading].into_iter().chain(lines).chain([link(day, results)]))
}

/// Leads to the day's puzzles, or to the only one of an earlier day that was played.
fn link(day: Day, results: &[&Finished]) -> String {
    let (links, dailies) = (use_links(), use_links().to(&Route::Daily));
    let only = if let [only] = results { use_catalogue().board(&only.board) } else { None };
    let boards = results.iter().filter_map(|result| use_catalogue().board(&result.board));
    let language = boards.map(|board| board.language()).find(|&it| it != Language::ENGLISH);
    match (day == calendar::now().day, only, language) {
        (true, _, None) => dailies,
        (true, _, Some(language)) => format!("{dailies}?lang={language}"),
        (false, Some(board), _) => links.to(&Launch::daily(&board, day).route),
        (false, None, None) => format!("{dailies}?date={day}"),
        (false, None, Some(language)) => format!("{dailies}?date={day}&lang={language}"),
    }
}
