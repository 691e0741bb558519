//! Snake a step at a time. The rules are the same: time is simply moved on to each step's moment.

use super::{Direction, Refusal, Snake, Turn};
use crate::games::{Phase, Session};

impl Session<Snake> {
    /// Takes the first snake one step this way or, after a round, opens the next. Gives nothing
    /// unless a game [by move](crate::games::Ease::ByMove) is under way. A computer player must
    /// have steered beforehand, as [`Driver::tick`](super::Driver::tick) does with no time passed.
    pub fn step(&mut self, direction: Direction) -> Option<Result<(), Refusal>> {
        if !self.is_by_move() || self.phase() != Phase::Playing {
            return None;
        }
        let (beats, heading) =
            (self.game().beats(), self.game().field().bodies()[0].next_heading());
        if direction != heading
            && !self.game().is_round_over()
            && let Err(refusal) = self.play(Turn { player: 0, direction })?
        {
            return Some(Err(refusal));
        }
        // More than once only for a step into a wall, which is first held back for the grace.
        while self.game().beats() == beats && self.advance_to(self.game().due()) {}
        Some(Ok(()))
    }
}
