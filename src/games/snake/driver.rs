use super::{Direction, Field, Snake, Turn};
use crate::games::{Millis, Phase, Session};

/// However fast the game is run, one tick makes no more steps than this.
const MOST_STEPS_A_TICK: u32 = 8;

/// Passes time to a session, and has a computer player steer once before each step. Its turns are
/// ordinary moves, so the record replays without it.
pub struct Driver {
    player: usize,
    steered_on: Option<u32>,
}

impl Driver {
    /// The driver of a player's snake.
    pub fn new(player: usize) -> Self {
        Self { player, steered_on: None }
    }

    /// Like [`Session::tick`], with time running `speed` times as fast.
    pub fn tick(
        &mut self,
        session: &mut Session<Snake>,
        passed: Millis,
        speed: u32,
        steer: &mut dyn FnMut(&Field) -> Direction,
    ) -> bool {
        let (step, meals) = (session.game().deal().step, session.game().field().meals());
        let mut is_eventful = self.steer(session, steer);
        // The time that really passed goes first, since it may show that the device slept.
        let mut extra =
            passed.saturating_mul(speed.saturating_sub(1)).min(step * (MOST_STEPS_A_TICK - 1));
        let mut share = passed;
        loop {
            is_eventful |= session.tick(share) | self.steer(session, steer);
            // A new apple means a new plan, which is as much work as one tick should do.
            if extra == 0 || session.game().field().meals() != meals {
                return is_eventful;
            }
            share = extra.min(step);
            extra -= share;
        }
    }

    fn steer(
        &mut self,
        session: &mut Session<Snake>,
        steer: &mut dyn FnMut(&Field) -> Direction,
    ) -> bool {
        let game = session.game();
        let can_move = session.phase() == Phase::Playing && !game.field().has_crash();
        if !can_move || self.steered_on.replace(game.beats()) == Some(game.beats()) {
            return false;
        }
        // Straight on is refused, being no turn.
        session.play(Turn { player: self.player, direction: steer(game.field()) });
        true
    }
}

impl Session<Snake> {
    /// Readies a lone snake for a person who steers it this way, by dropping the turn that its
    /// driver had waiting. That turn stays if theirs cannot be made.
    pub(crate) fn hand_over(&mut self, direction: Direction) {
        if direction != self.game().field().bodies()[0].head().heading.opposite() {
            self.withdraw(Snake::forget_turns);
        }
    }
}
