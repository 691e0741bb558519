//! What each of Snake's modes is, in a sentence or two.

use crate::games::{ModeSpec, Stretch};
use crate::ui::messages::t;

pub fn explanation(mode: &ModeSpec, _: Stretch) -> String {
    match mode.id {
        "arcade" => t!("snake-arcade-explanation"),
        "wrap" => t!("snake-wrap-explanation"),
        "levels" => t!("snake-levels-explanation"),
        "versus" => t!("snake-versus-explanation"),
        "words" => t!("snake-words-explanation"),
        "watch" => t!("snake-watch-explanation"),
        "daily" => t!("snake-daily-explanation"),
        _ => t!("snake-classic-explanation"),
    }
}
