use std::collections::HashSet;

use proptest::prelude::*;
use recess::choice::Choice;
use recess::games::snake::Direction::{Down, Left, Right, Up};
use recess::games::snake::{
    self, Board, Cell, Deal, Diet, Direction, Level, Size, Snake, Speed, Start, Turn,
};
use recess::games::{Game, Outcome, Phase, Session};
use recess::words::Difficulty;

use crate::support::{head, length, seeded, started, steps, turn, wait};

fn easy() -> Session<Snake> {
    started(snake::classic(Difficulty::Easy, 1))
}

fn drive(session: &mut Session<Snake>, way: &[Direction]) {
    for &direction in way {
        turn(session, direction);
        steps(session, 1);
    }
}

#[test]
fn classic_starts_as_described() {
    for &difficulty in Difficulty::ALL {
        let game = Snake::new(snake::classic(difficulty, 1));
        let (board, body) = (game.field().board(), &game.field().bodies()[0]);
        assert_eq!((board.rows(), board.columns(), body.next_heading()), (40, 50, Right));
        assert!(
            body.segments()
                .iter()
                .map(|segment| segment.cell)
                .eq((21..=25).rev().map(|column| Cell::new(20, column)))
        );
        let walls: Vec<Cell> = board.cells().filter(|&cell| board.is_wall(cell)).collect();
        assert_eq!(walls.is_empty(), difficulty == Difficulty::Easy);
        assert_eq!(walls.iter().any(|wall| wall.row == 20), difficulty == Difficulty::Hard);
    }
}

#[test]
fn the_first_step_comes_a_full_step_after_the_start() {
    let mut session = easy();
    wait(&mut session, 139);
    assert_eq!(head(&session), Cell::new(20, 25));
    wait(&mut session, 1);
    assert_eq!((head(&session), session.game().score()), (Cell::new(20, 26), 1));
}

#[test]
fn it_grows_on_every_nth_step() {
    for (&difficulty, every) in Difficulty::ALL.iter().zip([20, 10, 5]) {
        let mut session = started(snake::classic(difficulty, 1));
        steps(&mut session, every - 1);
        assert_eq!(length(&session), 5);
        steps(&mut session, 1);
        assert_eq!(length(&session), 6);
    }
}

#[test]
fn two_quick_turns_take_a_step_each() {
    let mut session = easy();
    turn(&mut session, Up);
    turn(&mut session, Left);
    steps(&mut session, 1);
    assert_eq!(head(&session), Cell::new(19, 25));
    steps(&mut session, 1);
    assert_eq!(head(&session), Cell::new(19, 24));
}

#[test]
fn reversals_and_repeats_are_dropped_and_three_turns_wait_at_most() {
    let mut session = easy();
    for direction in [Left, Right, Up, Up, Down, Right, Up, Left, Down, Left] {
        turn(&mut session, direction);
    }
    let kept: Vec<Direction> =
        session.record().moves.iter().map(|(_, turn)| turn.direction).collect();
    assert_eq!(kept, [Up, Right, Up]);
    steps(&mut session, 5);
    assert_eq!(head(&session), Cell::new(16, 26));
}

#[test]
fn each_edge_kills_just_beyond_its_last_cell() {
    for (way, last) in
        [(&[Right][..], (20, 49)), (&[Up], (0, 25)), (&[Down], (39, 25)), (&[Up, Left], (19, 0))]
    {
        let mut session = easy();
        drive(&mut session, way);
        steps(&mut session, 30);
        assert_eq!(
            (session.game().outcome(), head(&session)),
            (Some(Outcome::Lost), Cell::new(last.0, last.1))
        );
    }
}

#[test]
fn a_wall_or_its_own_body_kills() {
    let mut session = started::<Snake>(snake::classic(Difficulty::Hard, 1));
    steps(&mut session, 30);
    assert_eq!((session.phase(), head(&session)), (Phase::Over, Cell::new(20, 44)));

    let mut session = easy();
    drive(&mut session, &[Up, Left, Down]);
    assert_eq!(session.game().outcome(), Some(Outcome::Lost));
}

#[test]
fn a_turn_up_to_half_a_step_late_at_a_wall_is_forgiven() {
    for (late, phase, cell) in
        [(0, Phase::Playing, (19, 49)), (69, Phase::Playing, (19, 49)), (70, Phase::Over, (20, 49))]
    {
        let mut session = easy();
        wait(&mut session, 25 * 140 + late);
        turn(&mut session, Up);
        assert_eq!((session.phase(), head(&session)), (phase, Cell::new(cell.0, cell.1)));
        assert_eq!(Session::replay(session.record()).game(), session.game());
    }
}

#[test]
fn the_cell_that_the_tail_is_leaving_is_free_unless_the_snake_grows() {
    for (grow_every, outcome) in [(20, None), (3, Some(Outcome::Lost))] {
        let mut deal =
            Deal { diet: Diet::Classic { grow_every }, ..snake::classic(Difficulty::Easy, 1) };
        deal.starts[0].length = 4;
        let mut session = started::<Snake>(deal);
        drive(&mut session, &[Up, Left, Down]);
        assert_eq!(session.game().outcome(), outcome);
    }
}

#[test]
fn classic_apples_vanish_in_their_time_and_another_comes() {
    let mut session = easy();
    let apple = session.game().field().apple().unwrap();
    let mut present = Vec::new();
    for direction in
        [Up, Up, Left, Left, Left, Down, Down, Right, Right, Right].into_iter().cycle().take(90)
    {
        drive(&mut session, &[direction]);
        present.push(session.game().field().apple());
    }
    let life = apple.life.unwrap() as usize;
    assert_eq!(present[life - 2..life], [Some(apple), None]);
    assert!(present[life..].iter().any(Option::is_some));
}

#[test]
fn a_classic_apple_scores_fifty_and_does_not_lengthen() {
    let in_the_way = |seed: &u32| {
        let apple =
            Snake::new(snake::classic(Difficulty::Easy, *seed)).field().apple().unwrap().cell;
        apple.row == 20 && (26..36).contains(&apple.column)
    };
    let mut session =
        started::<Snake>(snake::classic(Difficulty::Easy, (0..10_000).find(in_the_way).unwrap()));
    steps(&mut session, 10);
    assert_eq!((session.game().score(), length(&session)), (60, 5));
}

#[test]
fn the_last_free_cell_gets_the_apple_and_a_full_board_wins() {
    for seed in 0..50 {
        let starts = vec![Start { head: Cell::new(0, 2), heading: Right, length: 3 }];
        let mut session = started::<Snake>(Deal {
            board: Board::new(2, 6),
            starts,
            ..snake::arcade(Size::Small, Speed::Fast, seed)
        });
        while session.phase() == Phase::Playing {
            let field = session.game().field();
            if length(&session) == 11 {
                assert_eq!(
                    field.apple().map(|apple| apple.cell),
                    field.board().cells().find(|&cell| !field.is_occupied(cell))
                );
            }
            let way = match head(&session) {
                Cell { row: 0, column: 5 } => Down,
                Cell { row: 1, column: 0 } => Up,
                Cell { row: 0, .. } => Right,
                Cell { .. } => Left,
            };
            drive(&mut session, &[way]);
        }
        assert_eq!((session.game().outcome(), length(&session)), (Some(Outcome::Won), 12));
    }
}

fn any_deal() -> impl Strategy<Value = Deal> {
    (0..5, 1..=Level::COUNT, any::<u32>()).prop_map(|(mode, level, seed)| match mode {
        0 => snake::classic(Difficulty::Hard, seed),
        1 => snake::arcade(Size::Small, Speed::Fast, seed),
        2 => snake::wrap(Size::Small, Speed::Fastest, seed),
        3 => snake::level(Level::numbered(level).unwrap(), Speed::Medium, seed),
        _ => snake::versus(Size::Small, Speed::Fast, seed),
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_overlaps_and_the_record_replays(
        deal in any_deal(),
        turns in prop::collection::vec((0..400_u32, 0..2_usize, prop::sample::select(&Direction::ALL[..])), 0..120),
    ) {
        let mut session = started::<Snake>(deal);
        for (delay, player, direction) in turns {
            wait(&mut session, delay);
            session.play(Turn { player, direction });
            let field = session.game().field();
            let segments = field.bodies().iter().flat_map(|body| body.segments().iter());
            let snakes: Vec<Cell> = segments.map(|segment| segment.cell).collect();
            let apples = field.apples().iter().map(|apple| apple.cell);
            let all: HashSet<Cell> = apples.chain(snakes.iter().copied()).collect();
            prop_assert_eq!(all.len(), snakes.len() + field.apples().len());
            prop_assert!(all.iter().all(|&cell| field.board().is_floor(cell)));
            prop_assert_eq!(field.board().cells().filter(|&cell| field.is_occupied(cell)).count(), snakes.len());
        }
        let replayed = Session::replay(session.record());
        prop_assert_eq!(replayed.game(), session.game());
    }
}
