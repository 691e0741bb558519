//! The one way to play the ladder, and its options.

use crate::games::options::LANGUAGE;
use crate::games::{GameSpec, ModeSpec, OptionSpec, Values};

pub static GAME: GameSpec = GameSpec {
    takes_typed_words: true,
    ..GameSpec::new("spell", &[&STEP, &LANGUAGE, &ACCENTS, &CAPITALS])
};

/// One [`Rung`](super::Rung), or all of them.
pub static STEP: OptionSpec = OptionSpec {
    default: |_| Some("ladder"),
    ..OptionSpec::new("step", Values::OneOf(&["ladder", "look", "build", "fill", "recall", "test"]))
};
/// They count unless this is off.
pub static ACCENTS: OptionSpec = OptionSpec::new("accents", Values::OneOf(&["off", "on"]));
/// They count only if this is on.
pub static CAPITALS: OptionSpec = OptionSpec::new("capitals", Values::OneOf(&["off", "on"]));

pub static CLASSIC: ModeSpec = ModeSpec {
    ranked_by: &[&STEP, &LANGUAGE],
    unranked: &[&ACCENTS, &CAPITALS],
    ..ModeSpec::new(&GAME, "classic")
};
