//! The ways to play Hangman.

use crate::games::options::{CATEGORY, DIFFICULTY};
use crate::games::{GameSpec, ModeSpec, Players};

pub static GAME: GameSpec = GameSpec::new("hangman", &[&DIFFICULTY, &CATEGORY]);

pub static CLASSIC: ModeSpec = ModeSpec {
    ranked_by: &[&DIFFICULTY],
    unranked: &[&CATEGORY],
    ..ModeSpec::new(&GAME, "classic")
};
pub static STREAK: ModeSpec =
    ModeSpec { unranked: &[&CATEGORY], is_played_to_win: false, ..ModeSpec::new(&GAME, "streak") };
pub static DUEL: ModeSpec =
    ModeSpec { players: Players::Two, is_a_series: true, ..ModeSpec::new(&GAME, "duel") };
pub static EVIL: ModeSpec = ModeSpec { ranked_by: &[&DIFFICULTY], ..ModeSpec::new(&GAME, "evil") };
pub static REVERSE: ModeSpec = ModeSpec::new(&GAME, "reverse");
pub static DAILY: ModeSpec = ModeSpec { is_daily: true, ..ModeSpec::new(&GAME, "daily") };
