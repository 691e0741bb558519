//! The ways to play Word Scramble.

use crate::games::hunt::Clock;
use crate::games::options::{CATEGORY, DIFFICULTY};
use crate::games::{GameSpec, ModeSpec, OptionSpec};

pub static GAME: GameSpec = GameSpec::new("scramble", &[&DIFFICULTY, &CATEGORY, &CLOCK]);

pub static CLOCK: OptionSpec = OptionSpec::of::<Clock>("clock");

pub static CLASSIC: ModeSpec = ModeSpec {
    ranked_by: &[&DIFFICULTY],
    unranked: &[&CATEGORY],
    is_played_to_win: false,
    ..ModeSpec::new(&GAME, "classic")
};
pub static RELAXED: ModeSpec = ModeSpec {
    ranked_by: &[&DIFFICULTY],
    unranked: &[&CATEGORY],
    ..ModeSpec::new(&GAME, "relaxed")
};
pub static HUNT: ModeSpec =
    ModeSpec { ranked_by: &[&DIFFICULTY, &CLOCK], ..ModeSpec::new(&GAME, "hunt") };
pub static DAILY: ModeSpec = ModeSpec { is_daily: true, ..ModeSpec::new(&GAME, "daily") };
