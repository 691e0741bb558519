//! What each of Word Scramble's modes is, in a sentence or two.

use crate::games::{ModeSpec, Stretch};
use crate::ui::messages::t;

pub fn explanation(mode: &ModeSpec, stretch: Stretch) -> String {
    match (mode.id, stretch) {
        ("relaxed", _) => t!("scramble-relaxed-explanation"),
        ("hunt", _) => t!("hunt-explanation"),
        ("daily", Stretch::Endless) => t!("scramble-daily-untimed"),
        ("daily", _) => t!("scramble-daily-explanation"),
        (_, Stretch::Endless) => t!("scramble-classic-untimed"),
        _ => t!("scramble-classic-explanation"),
    }
}
