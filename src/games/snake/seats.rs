//! Who steers each snake in versus.

use super::party::{PLAY_OUT, Party};
use super::rival::{self, Strength};
use super::{Direction, SnakeRules, Turn};
use crate::games::{Millis, Phase, Random, Session};

/// A round that is left to computers is hurried, so that it takes no longer than this.
const LONGEST_WAIT: Millis = 3_000;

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

    /// Like [`Session::tick`]. Move by move, it plays out the whole of a round that has no person left.
    pub fn tick(&mut self, session: &mut Session<Party>, passed: Millis) -> bool {
        // The step that puts the last person out ends its tick, so that it can be told.
        let was_played_out = session.game().is_played_out();
        let hurry = if session.is_by_move() {
            PLAY_OUT
        } else {
            (PLAY_OUT * session.game().snake().deal().step).div_ceil(LONGEST_WAIT) - 1
        };
        self.steer(session);
        let mut is_eventful = session.tick(passed);
        for _ in 0..hurry {
            self.steer(session);
            if was_played_out && session.game().is_played_out() {
                is_eventful |= session.step(Direction::Up).is_some() || session.tick(passed);
            }
        }
        self.steer(session);
        is_eventful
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
    use crate::games::{Ease, Game, Phase, Session};

    const NORMAL: Seat = Seat::Computer(Strength::Normal);

    fn started(size: BoardSize, seats: &[Seat], seed: u32) -> Session<Party> {
        let mut session = Session::new(size.party(seats, Speed::Fastest, seed));
        session.start();
        session
    }

    #[test]
    fn a_round_goes_on_until_one_snake_is_left() {
        let mut session = started(BoardSize::Medium, &[Seat::Person; 3], 1);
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
    fn a_round_ends_within_three_seconds_of_its_last_person() {
        for seed in 0..60 {
            let pick = |of: usize| seed as usize % of;
            let mut seats = vec![Seat::Computer(Strength::ALL[pick(3)]); 3 + pick(7) % 2];
            seats[pick(9) / 3] = Seat::Person;
            let deal = BoardSize::ALL[pick(4)].party(&seats, Speed::ALL[pick(5)], seed);
            let (mut session, mut computers) = (Session::<Party>::new(deal), Computers::new(seats));
            session.start();
            let (mut waited, mut is_told) = (0, false);
            while session.game().snake().round() < 3 {
                computers.tick(&mut session, 10);
                let is_out = session.game().is_played_out();
                is_told = is_out && (is_told || session.game().has_just_lost_its_people());
                waited = if is_out { waited + 10 } else { 0 };
                assert!(waited <= 3_100 && is_told == is_out, "{seed}");
            }
            let again = Session::replay(session.record());
            assert_eq!(again.game().snake().rounds_won(), session.game().snake().rounds_won());
        }
    }

    #[test]
    fn computers_that_circle_an_apple_leave_the_round_to_the_longest() {
        let seats = [Seat::Person, NORMAL, NORMAL, NORMAL];
        let (mut session, mut computers) =
            (started(BoardSize::Tall, &seats, 1), Computers::new(seats.into()));
        while session.phase() != Phase::Over {
            let before = session.game().clone();
            computers.tick(&mut session, 10);
            let (game, living) = (session.game().snake(), before.field().bodies().iter());
            let living: Vec<_> = living.filter(|it| !it.has_crashed()).collect();
            if let (Some(winner), 3..) = (game.survivor(), living.len()) {
                let length = game.field().bodies()[winner].segments().len();
                assert_eq!(living.iter().filter(|it| it.segments().len() >= length).count(), 1);
            }
            assert!(game.round() < 30);
        }
    }

    #[test]
    fn a_round_with_no_person_at_all_ends() {
        for seed in 0..6 {
            let seats = vec![NORMAL; 2 + seed as usize % 3];
            let (mut session, mut computers) =
                (started(BoardSize::Tall, &seats, seed), Computers::new(seats));
            (0..700).for_each(|_| _ = computers.tick(&mut session, 70));
            assert!(session.game().snake().round() > 1, "{seed}");
        }
    }

    #[test]
    fn move_by_move_the_rest_of_a_round_takes_one_press() {
        let seats = [Seat::Person, NORMAL, NORMAL];
        let deal = BoardSize::Medium.party(&seats, Speed::Medium, 1);
        let mut session = Session::<Party>::eased(deal, Some(Ease::ByMove));
        let mut computers = Computers::new(seats.into());
        session.start();
        for _ in 0..3 {
            computers.tick(&mut session, 0);
            session.step(Direction::Up);
        }
        assert!(session.game().has_just_lost_its_people());
        computers.tick(&mut session, 0);
        assert!(session.game().snake().is_round_over());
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
                (started(size, &seats[..snakes], 1), Computers::new(seats[..snakes].into()));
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
