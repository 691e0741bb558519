//! The ways to play Snake.

use super::rival::Strength;
use super::seats::Seat;
use super::twists::Twist;
use super::{BoardSize, Level, Speed};
use crate::choice::Choice;
use crate::games::options::{CATEGORY, DIFFICULTY, LANGUAGE, PICTURES};
use crate::games::{GameSpec, ModeSpec, OptionSpec, Options, Players, Values};
use crate::words::Difficulty;

pub static GAME: GameSpec = GameSpec {
    shortens_long_links: true,
    ..GameSpec::new(
        "snake",
        &[
            &DIFFICULTY,
            &SIZE,
            &SPEED,
            &LEVEL,
            &FIRST,
            &RIVAL,
            &THIRD,
            &FOURTH,
            &TWISTS,
            &APPLES,
            &CATEGORY,
            &LANGUAGE,
            &PICTURES,
        ],
    )
};

pub static SIZE: OptionSpec = OptionSpec::of::<BoardSize>("size");
pub static SPEED: OptionSpec = OptionSpec {
    default: |asked| Some(Speed::from(asked.choice::<Difficulty>(&DIFFICULTY)).id()),
    ..OptionSpec::of::<Speed>("speed")
};
pub static LEVEL: OptionSpec =
    OptionSpec { is_progress: true, ..OptionSpec::new("level", Values::NumberUpTo(Level::COUNT)) };
/// The computer's strength in versus, if it steers the first snake or the second. Otherwise a person does.
pub static FIRST: OptionSpec = optional("first", Values::OneOf(Strength::IDS));
pub static RIVAL: OptionSpec = optional("rival", Values::OneOf(Strength::IDS));
/// Who steers a further snake, if there is one.
pub static THIRD: OptionSpec = optional("third", Values::OneOf(GUESTS));
pub static FOURTH: OptionSpec = optional("fourth", Values::OneOf(GUESTS));
pub const PERSON: &str = "person";
const GUESTS: &[&str] = &[PERSON, "easy", "normal", "hard"];
pub static TWISTS: OptionSpec = optional("twists", Values::SomeOf(Twist::IDS));
/// How many are out at once.
pub static APPLES: OptionSpec =
    OptionSpec { implied: "1", ..OptionSpec::new("apples", Values::OneOf(&["1", "3", "5"])) };

pub static CLASSIC: ModeSpec = ModeSpec { ranked_by: &[&DIFFICULTY], ..endless("classic") };
pub static ARCADE: ModeSpec =
    ModeSpec { ranked_by: &[&SIZE, &SPEED, &TWISTS, &APPLES], ..endless("arcade") };
pub static WRAP: ModeSpec = ModeSpec { id: "wrap", ..ARCADE };
pub static LEVELS: ModeSpec =
    ModeSpec { ranked_by: &[&SPEED, &LEVEL], has_ghosts: true, ..ModeSpec::new(&GAME, "levels") };
pub static VERSUS: ModeSpec = ModeSpec {
    ranked_by: &[&SIZE, &SPEED, &FIRST, &RIVAL, &THIRD, &FOURTH],
    players: Players::SeveralUnless(is_one_against_computers),
    ..ModeSpec::new(&GAME, "versus")
};
pub static WATCH: ModeSpec =
    ModeSpec { ranked_by: &[&SIZE, &SPEED], players: Players::Computer, ..endless("watch") };
pub static DAILY: ModeSpec =
    ModeSpec { is_daily: true, has_ghosts: true, ..ModeSpec::new(&GAME, "daily") };

pub static WORDS: ModeSpec = ModeSpec {
    ranked_by: &[&DIFFICULTY, &SPEED, &LANGUAGE, &PICTURES],
    unranked: &[&CATEGORY],
    ..ModeSpec::new(&GAME, "words")
};

/// Who steers each snake in versus, given each option's value.
pub fn seats<'a>(asked: impl Fn(&OptionSpec) -> Option<&'a str>) -> Vec<Seat> {
    let guests = [&THIRD, &FOURTH].into_iter().filter_map(&asked).map(Some);
    let ids = [asked(&FIRST), asked(&RIVAL)].into_iter().chain(guests);
    ids.map(|id| id.and_then(Strength::from_id).map_or(Seat::Person, Seat::Computer)).collect()
}

fn is_one_against_computers(asked: &Options) -> bool {
    asked.get(&FIRST).is_none()
        && asked.get(&RIVAL).is_some()
        && asked.iter().all(|(_, id)| id != PERSON)
}

const fn optional(name: &'static str, values: Values) -> OptionSpec {
    OptionSpec { may_be_empty: true, ..OptionSpec::new(name, values) }
}

/// A mode that is played to see how far one gets.
const fn endless(id: &'static str) -> ModeSpec {
    ModeSpec { is_played_to_win: false, has_ghosts: true, ..ModeSpec::new(&GAME, id) }
}
