//! Who steers each snake in versus.

use super::party::Party;
use super::rival::{self, Strength};
use super::{SnakeRules, Turn};
use crate::games::{Millis, Phase, Random, Session};

/// How much faster a round is played out once only computers are left in it.
const HURRY: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Person,
    Computer(Strength),
}

/// Passes time to a party, and has each computer steer once before each step.
pub struct Computers {
    seats: Vec<Seat>,
    steered_on: Option<u32>,
}

impl Computers {
    pub fn new(seats: Vec<Seat>) -> Self {
        Self { seats, steered_on: None }
    }

    /// Like [`Session::tick`].
    pub fn tick(&mut self, session: &mut Session<Party>, passed: Millis) -> bool {
        self.steer(session);
        let mut is_eventful = session.tick(passed);
        for _ in 1..HURRY {
            self.steer(session);
            if self.are_people_out(session.game()) {
                is_eventful |= session.tick(passed);
            }
        }
        self.steer(session);
        is_eventful
    }

    fn are_people_out(&self, game: &Party) -> bool {
        let seated = self.seats.iter().zip(game.field().bodies());
        let mut people = seated.filter(|(seat, _)| **seat == Seat::Person).peekable();
        people.peek().is_some()
            && people.all(|(_, body)| body.has_crashed())
            && !game.snake().is_round_over()
    }

    fn steer(&mut self, session: &mut Session<Party>) {
        let game = session.game().snake();
        let can_move = session.phase() == Phase::Playing && !game.is_round_over();
        if !can_move || self.steered_on.replace(game.beats()) == Some(game.beats()) {
            return;
        }
        // Their luck follows from the deal and the moment, so a reload does not change their minds.
        let mut luck = Random::new(game.deal().seed.wrapping_add(game.beats()));
        let turn = |(player, seat): (usize, &Seat)| {
            let Seat::Computer(strength) = *seat else { return None };
            Some(Turn {
                player,
                direction: rival::steer(game.field(), player, strength, &mut luck),
            })
        };
        let turns: Vec<Turn> = self.seats.iter().enumerate().filter_map(turn).collect();
        for turn in turns {
            // Straight on is refused, being no turn, and so is any turn of a crashed snake.
            session.play(turn);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Computers, Seat};
    use crate::choice::Choice;
    use crate::games::snake::party::Party;
    use crate::games::snake::rival::Strength;
    use crate::games::snake::{BoardSize, Body, Direction, SnakeRules, Speed, Turn};
    use crate::games::{Game, Phase, Session};

    fn started(size: BoardSize, snakes: usize, seed: u32) -> Session<Party> {
        let mut session = Session::new(size.party(snakes, Speed::Fastest, seed));
        session.start();
        session
    }

    #[test]
    fn a_round_goes_on_until_one_snake_is_left() {
        let mut session = started(BoardSize::Medium, 3, 1);
        session.play(Turn { player: 0, direction: Direction::Up });
        (0..5).for_each(|_| _ = session.tick(70));
        let crashed: Vec<_> =
            session.game().field().bodies().iter().map(Body::has_crashed).collect();
        assert_eq!(
            (crashed, session.game().field().has_crash()),
            (vec![true, false, false], false)
        );
        assert!(session.play(Turn { player: 0, direction: Direction::Left }).unwrap().is_err());
        (0..12).for_each(|_| _ = session.tick(70));
        assert_eq!(session.game().snake().rounds_won(), [0, 1, 0]);
    }

    #[test]
    fn any_table_plays_to_an_end_that_replays() {
        for (&size, snakes) in BoardSize::ALL.iter().zip([4, 3, 2, 4]) {
            let seats = [
                Seat::Person,
                Seat::Computer(Strength::Easy),
                Seat::Computer(Strength::Normal),
                Seat::Computer(Strength::Easy),
            ];
            let (mut session, mut computers) =
                (started(size, snakes, 1), Computers::new(seats[..snakes].into()));
            (0..20_000).for_each(|_| _ = computers.tick(&mut session, 50));
            assert_eq!(session.phase(), Phase::Over);
            let again = Session::replay(session.record());
            assert_eq!(
                (again.game().snake().rounds_won(), again.game().outcome()),
                (session.game().snake().rounds_won(), session.game().outcome())
            );
        }
    }
}
