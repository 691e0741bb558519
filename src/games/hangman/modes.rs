//! The ways to play Hangman.

use crate::games::options::{CATEGORY, DIFFICULTY, LANGUAGE, PICTURES};
use crate::games::{GameSpec, ModeSpec, OptionSpec, Players};

pub static GAME: GameSpec =
    GameSpec::new("hangman", &[&DIFFICULTY, &CATEGORY, &LANGUAGE, &PICTURES]);

pub static CLASSIC: ModeSpec = ModeSpec {
    ranked_by: &[&DIFFICULTY, &LANGUAGE, &PICTURES],
    unranked: &[&CATEGORY],
    ..ModeSpec::new(&GAME, "classic")
};
pub static STREAK: ModeSpec = ModeSpec {
    ranked_by: &[&LANGUAGE, &PICTURES],
    unranked: &[&CATEGORY],
    is_played_to_win: false,
    ..ModeSpec::new(&GAME, "streak")
};
pub static DUEL: ModeSpec = ModeSpec { players: Players::Two, is_a_series: true, ..mode("duel") };
pub static EVIL: ModeSpec = ModeSpec { ranked_by: &[&DIFFICULTY, &LANGUAGE], ..mode("evil") };
pub static REVERSE: ModeSpec = mode("reverse");
pub static DAILY: ModeSpec = ModeSpec { is_daily: true, ..mode("daily") };

static BY_LANGUAGE: [&OptionSpec; 1] = [&LANGUAGE];

const fn mode(id: &'static str) -> ModeSpec {
    ModeSpec { ranked_by: &BY_LANGUAGE, ..ModeSpec::new(&GAME, id) }
}
