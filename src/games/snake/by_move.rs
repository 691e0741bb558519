//! Snake a step at a time. The rules are the same: time is simply moved on to each step's moment.

use super::{Direction, Refusal, SnakeRules, Turn};
use crate::games::{Phase, Session};

impl<G: SnakeRules> Session<G> {
    /// Takes the first snake one step this way or, after a round, opens the next. Gives nothing
    /// unless a game [by move](crate::games::Ease::ByMove) is under way. A computer player must
    /// have steered beforehand, as [`Driver::tick`](super::Driver::tick) does with no time passed.
    pub fn step(&mut self, direction: Direction) -> Option<Result<(), Refusal>> {
        self.is_by_move().then(|| self.step_now(direction))?
    }

    /// The same at any pace.
    pub(crate) fn step_now(&mut self, direction: Direction) -> Option<Result<(), Refusal>> {
        if self.phase() != Phase::Playing {
            return None;
        }
        let game = self.game().snake();
        let (beats, body) = (game.beats(), &game.field().bodies()[0]);
        if direction != body.next_heading()
            && !game.is_round_over()
            && !body.has_crashed()
            && let Err(refusal) = self.play(Turn { player: 0, direction })?
        {
            return Some(Err(refusal));
        }
        // More than once only for a step into a wall, which is first held back for the grace.
        while self.game().snake().beats() == beats && self.advance_to(self.game().snake().due()) {}
        Some(Ok(()))
    }
}
