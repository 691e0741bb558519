//! What each of Hangman's modes is, in a sentence or two.

use crate::games::{ModeSpec, Stretch};
use crate::ui::messages::t;

pub fn explanation(mode: &ModeSpec, _: Stretch) -> String {
    match mode.id {
        "streak" => t!("hangman-streak-explanation"),
        "duel" => t!("hangman-duel-explanation"),
        "evil" => t!("hangman-evil-explanation"),
        "reverse" => t!("hangman-reverse-explanation"),
        "daily" => t!("hangman-daily-explanation"),
        _ => t!("hangman-classic-explanation"),
    }
}
