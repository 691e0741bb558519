//! The ways to play Word Scramble.

use crate::games::hunt::Clock;
use crate::games::options::{CATEGORY, DIFFICULTY, LANGUAGE, PICTURES};
use crate::games::{GameSpec, ModeSpec, OptionSpec};

pub static GAME: GameSpec =
    GameSpec::new("scramble", &[&DIFFICULTY, &CATEGORY, &CLOCK, &LANGUAGE, &PICTURES]);

pub static CLOCK: OptionSpec = OptionSpec::of::<Clock>("clock");

pub static CLASSIC: ModeSpec = ModeSpec {
    ranked_by: &[&DIFFICULTY, &LANGUAGE, &PICTURES],
    unranked: &[&CATEGORY],
    is_played_to_win: false,
    ..ModeSpec::new(&GAME, "classic")
};
pub static RELAXED: ModeSpec = ModeSpec {
    ranked_by: &[&DIFFICULTY, &LANGUAGE, &PICTURES],
    unranked: &[&CATEGORY],
    ..ModeSpec::new(&GAME, "relaxed")
};
pub static HUNT: ModeSpec =
    ModeSpec { ranked_by: &[&DIFFICULTY, &CLOCK, &LANGUAGE], ..ModeSpec::new(&GAME, "hunt") };
pub static DAILY: ModeSpec =
    ModeSpec { is_daily: true, ranked_by: &[&LANGUAGE], ..ModeSpec::new(&GAME, "daily") };
