//! Hangman in the chooser and the stats.

use super::entry::GAME;
use crate::games::hangman::modes;
use crate::records::numbers_in;
use crate::ui::messages::t;
use crate::ui::play::{GameDetails, ModeTile, describe_word_board};

pub static DETAILS: GameDetails = GameDetails {
    game: &GAME,
    tiles: &[
        ModeTile::new(
            &modes::CLASSIC,
            include_str!("../../../art/modes/hangman-classic.svg"),
            || t!("hangman-classic-line"),
        ),
        ModeTile::new(
            &modes::STREAK,
            include_str!("../../../art/modes/hangman-streak.svg"),
            || t!("hangman-streak-line"),
        ),
        ModeTile::new(&modes::DUEL, include_str!("../../../art/modes/hangman-duel.svg"), || {
            t!("hangman-duel-line")
        }),
        ModeTile::new(&modes::EVIL, include_str!("../../../art/modes/hangman-evil.svg"), || {
            t!("hangman-evil-line")
        }),
        ModeTile::new(
            &modes::REVERSE,
            include_str!("../../../art/modes/hangman-reverse.svg"),
            || t!("hangman-reverse-line"),
        ),
        ModeTile::new(&modes::DAILY, include_str!("../../../art/modes/hangman-daily.svg"), || {
            t!("hangman-daily-line")
        }),
    ],
    further_reading: || None,
    describe_board: describe_word_board,
    describe_result: |detail| {
        let [won, met] = numbers_in(detail, "# of # words")?;
        Some(t!("words-of-words", won = won, met = met))
    },
};
