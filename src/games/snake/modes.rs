//! The ways to play Snake.

use super::rival::Strength;
use super::{BoardSize, Level, Speed};
use crate::choice::Choice;
use crate::games::options::DIFFICULTY;
use crate::games::{GameSpec, ModeSpec, OptionSpec, Players, Values};
use crate::words::Difficulty;

pub static GAME: GameSpec = GameSpec {
    shortens_long_links: true,
    ..GameSpec::new("snake", &[&DIFFICULTY, &SIZE, &SPEED, &LEVEL, &RIVAL])
};

pub static SIZE: OptionSpec = OptionSpec::of::<BoardSize>("size");
pub static SPEED: OptionSpec = OptionSpec {
    default: |asked| Some(Speed::from(asked.choice::<Difficulty>(&DIFFICULTY)).id()),
    ..OptionSpec::of::<Speed>("speed")
};
pub static LEVEL: OptionSpec =
    OptionSpec { is_progress: true, ..OptionSpec::new("level", Values::NumberUpTo(Level::COUNT)) };
/// The computer's strength in versus. Without one, two people play.
pub static RIVAL: OptionSpec =
    OptionSpec { may_be_empty: true, ..OptionSpec::new("rival", Values::OneOf(Strength::IDS)) };

pub static CLASSIC: ModeSpec = ModeSpec { ranked_by: &[&DIFFICULTY], ..endless("classic") };
pub static ARCADE: ModeSpec = ModeSpec { ranked_by: &[&SIZE, &SPEED], ..endless("arcade") };
pub static WRAP: ModeSpec = ModeSpec { ranked_by: &[&SIZE, &SPEED], ..endless("wrap") };
pub static LEVELS: ModeSpec =
    ModeSpec { ranked_by: &[&SPEED, &LEVEL], has_ghosts: true, ..ModeSpec::new(&GAME, "levels") };
pub static VERSUS: ModeSpec = ModeSpec {
    ranked_by: &[&SIZE, &SPEED, &RIVAL],
    players: Players::TwoUnless(&RIVAL),
    ..ModeSpec::new(&GAME, "versus")
};
pub static WATCH: ModeSpec =
    ModeSpec { ranked_by: &[&SIZE, &SPEED], players: Players::Computer, ..endless("watch") };
pub static DAILY: ModeSpec =
    ModeSpec { is_daily: true, has_ghosts: true, ..ModeSpec::new(&GAME, "daily") };

/// A mode that is played to see how far one gets.
const fn endless(id: &'static str) -> ModeSpec {
    ModeSpec { is_played_to_win: false, has_ghosts: true, ..ModeSpec::new(&GAME, id) }
}
