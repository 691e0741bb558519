//! How far a saved game has come, which decides between two devices' copies.

use super::Tape;
use crate::games::Taped;
use crate::games::hangman::Hangman;
use crate::games::hunt::Hunt;
use crate::games::reverse::AnyReverse;
use crate::games::scramble::Scramble;
use crate::games::snake::Snake;
use crate::games::spell::Spell;

/// Grows with the score, and then with the moves made. A tape of rules that are not named here
/// goes by its length.
pub fn progress(tape: &Tape) -> u64 {
    let rules =
        [by::<Hangman>, by::<Scramble>, by::<Hunt>, by::<Snake>, by::<AnyReverse>, by::<Spell>];
    rules.into_iter().find_map(|play| play(tape)).unwrap_or(tape.0.len() as u64)
}

fn by<G: Taped>(tape: &Tape) -> Option<u64> {
    let session = tape.play::<G>().ok()?;
    Some((u64::from(session.game().score()) << 24) + session.record().moves.len() as u64)
}
