//! The part of the rules that a variant of Snake replaces: what a step does.

use super::{Deal, Field};

/// [`Snake`](super::Snake) keeps the time, the rounds and the stars, and asks this for the rest.
/// Nothing may depend on a turn that still waits, since a tape holds only those that were made.
pub trait Referee {
    /// A round's opening position.
    fn lay_out(&mut self, deal: &Deal, seed: u32) -> Field {
        Field::new(deal, seed)
    }

    /// Whether the next step should be held back, in case a late turn comes.
    fn faces_wall(&self, field: &Field) -> bool {
        field.faces_wall()
    }

    /// Makes a step, and says for how many more the snakes then rest.
    fn step(&mut self, field: &mut Field) -> u32;

    /// The fewest steps to what must be reached next, if that has only just become known.
    fn new_par(&self, _field: &Field) -> Option<u32> {
        None
    }
}

/// The rules without a twist.
pub struct Plain;

impl Referee for Plain {
    fn step(&mut self, field: &mut Field) -> u32 {
        field.step();
        0
    }

    fn new_par(&self, field: &Field) -> Option<u32> {
        let is_new = field.steps() == 0 || !field.just_eaten().is_empty();
        let (head, apple) = (field.bodies().first()?.head(), field.apple().filter(|_| is_new)?);
        field.board().distance(head.cell, apple.cell)
    }
}
