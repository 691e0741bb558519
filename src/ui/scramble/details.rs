//! Word Scramble in the chooser and the stats.

use super::entry::GAME;
use crate::choice::Choice;
use crate::games::hunt::Clock;
use crate::games::scramble::modes::{self, CLOCK};
use crate::records::{GameSetup, numbers_in};
use crate::ui::messages::{facts, t};
use crate::ui::play::{GameDetails, ModeTile, describe_word_board};

pub static DETAILS: GameDetails = GameDetails {
    game: &GAME,
    tiles: &[
        ModeTile::new(
            &modes::CLASSIC,
            include_str!("../../../art/modes/scramble-classic.svg"),
            || t!("scramble-classic-line"),
        ),
        ModeTile::new(
            &modes::RELAXED,
            include_str!("../../../art/modes/scramble-relaxed.svg"),
            || t!("scramble-relaxed-line"),
        ),
        ModeTile::new(&modes::HUNT, include_str!("../../../art/modes/scramble-hunt.svg"), || {
            t!("scramble-hunt-line")
        }),
        ModeTile::new(&modes::DAILY, include_str!("../../../art/modes/scramble-daily.svg"), || {
            t!("scramble-daily-line")
        }),
    ],
    further_reading: || None,
    describe_board,
    describe_result,
};

fn describe_board(mode_name: String, board: &GameSetup) -> String {
    let is_untimed = board.option(&CLOCK) == Some(Clock::Untimed.id());
    facts([
        describe_word_board(mode_name, board),
        if is_untimed { t!("no-clock") } else { String::new() },
    ])
}

fn describe_result(detail: &str) -> Option<String> {
    if let Some([won, met]) = numbers_in(detail, "# of # words") {
        return Some(t!("words-of-words", won = won, met = met));
    }
    let [round, found] = numbers_in(detail, "Round # · # found")?;
    Some(t!("hunt-result", round = round, found = found))
}
