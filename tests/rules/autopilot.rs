use proptest::prelude::*;
use recess::choice::Choice;
use recess::games::snake::{
    self, Autopilot, Board, Cell, Deal, Direction, Field, Level, Size, Snake, Speed, Turn,
};
use recess::games::{Game, Outcome, Phase, Random};
use recess::words::Difficulty;

use crate::support::{seeded, started, steps};

fn watch(size: Size, seed: u32) -> (Field, Autopilot) {
    let deal = snake::watch(size, Speed::Fastest, seed);
    (Field::new(&deal, seed), Autopilot::new(&deal.board))
}

fn go(field: &mut Field, direction: Direction) {
    // Going straight on is refused, as it is no turn.
    let _ = field.turn(0, direction);
    field.step();
}

fn fly(field: &mut Field, autopilot: &mut Autopilot) {
    go(field, autopilot.steer(field));
    assert!(!field.has_crash());
    assert!(field.steps() < 30_000, "it is going round in circles");
}

fn fill(size: Size, seed: u32) -> Field {
    let (mut field, mut autopilot) = watch(size, seed);
    while !field.is_full() {
        fly(&mut field, &mut autopilot);
    }
    field
}

#[test]
fn it_fills_every_size_in_few_steps() {
    for (size, games, most_steps) in
        [(Size::Small, 40, 1_450), (Size::Medium, 4, 6_400), (Size::Large, 2, 15_000)]
    {
        let mean = (0..games).map(|seed| fill(size, seed).steps()).sum::<u32>() / games;
        assert!(mean < most_steps, "{mean} steps on {size:?}");
    }
}

#[test]
fn the_same_seed_gives_the_same_game() {
    assert_eq!(fill(Size::Small, 7), fill(Size::Small, 7));
    assert_ne!(fill(Size::Small, 7).steps(), fill(Size::Small, 8).steps());
}

#[test]
fn it_wins_a_session_by_ordinary_turns() {
    let deal = snake::watch(Size::Small, Speed::Fastest, 5);
    let mut autopilot = Autopilot::new(&deal.board);
    let mut session = started::<Snake>(deal);
    while session.phase() == Phase::Playing {
        let field = session.game().field();
        assert!(field.apples().iter().all(|apple| !apple.is_golden));
        session.play(Turn { player: 0, direction: autopilot.steer(field) });
        steps(&mut session, 1);
    }
    assert_eq!(session.game().outcome(), Some(Outcome::Won));
}

#[test]
fn the_path_is_the_way_that_it_then_takes() {
    let (mut field, mut autopilot) = watch(Size::Small, 2);
    while let Some(apple) = field.apple() {
        autopilot.steer(&field);
        let path: Vec<Cell> = autopilot.path().collect();
        assert_eq!(path.last(), Some(&apple.cell));
        for (made, &cell) in path.iter().enumerate() {
            assert_eq!(autopilot.steer(&field), autopilot.steer(&field));
            assert!(autopilot.path().eq(path[made..].iter().copied()));
            fly(&mut field, &mut autopilot);
            assert_eq!(field.bodies()[0].head().cell, cell);
        }
    }
}

#[test]
fn a_new_autopilot_can_take_over_at_any_step() {
    for seed in 0..6 {
        let (mut field, mut autopilot) = watch(Size::Small, seed);
        let mut random = Random::new(seed);
        while !field.is_full() {
            let mut fresh = Autopilot::new(field.board());
            fresh.steer(&field);
            assert_eq!(fresh.path().last(), field.apple().map(|apple| apple.cell));
            if random.below(10) == 0 {
                autopilot = fresh;
            }
            fly(&mut field, &mut autopilot);
        }
    }
}

#[test]
fn it_fills_any_even_board_from_one_cell_without_chasing_its_tail() {
    let mut random = Random::new(3);
    for (rows, columns) in [(2, 2), (2, 8), (6, 2), (4, 4), (4, 6), (8, 8)].repeat(40) {
        let board = Board::new(rows, columns);
        let mut autopilot = Autopilot::new(&board);
        let mut apples: Vec<Cell> = board.cells().collect();
        let mut body = vec![random.pick(&apples).unwrap()];
        loop {
            apples = board.cells().filter(|cell| !body.contains(cell)).collect();
            let Some(apple) = random.pick(&apples) else { break };
            while !body.contains(&apple) {
                let direction = autopilot.steer_body(&body, apple).unwrap();
                let head = body[body.len() - 1].beside(direction);
                assert!(board.is_floor(head) && !body.contains(&head));
                body.push(head);
                if head != apple {
                    body.remove(0);
                }
            }
        }
    }
}

#[test]
fn it_does_its_best_in_games_that_are_not_its_own() {
    let mut deals = vec![snake::classic(Difficulty::Hard, 1)];
    deals.extend(Level::all().map(|level| snake::level(level.unwrap(), Speed::Fast, 1)));
    for &size in Size::ALL {
        deals.extend([snake::arcade, snake::wrap].map(|deal| deal(size, Speed::Fast, 1)));
    }
    deals.push(Deal { board: Board::new(11, 13), ..snake::watch(Size::Small, Speed::Fast, 1) });
    for deal in deals {
        let (mut field, mut autopilot) = (Field::new(&deal, 1), Autopilot::new(&deal.board));
        for _ in 0..100 {
            fly(&mut field, &mut autopilot);
        }
        assert!(field.meals() > 0);
    }
}

#[test]
fn it_drops_its_plan_when_someone_else_steers() {
    let mut random = Random::new(4);
    for seed in 0..30 {
        let (mut field, mut autopilot) = watch(Size::Small, seed);
        while !field.has_crash() && field.steps() < 300 {
            let advice = autopilot.steer(&field);
            let head = field.bodies()[0].head().cell;
            assert!(autopilot.path().next().is_none_or(|next| next == head.beside(advice)));
            let whim = random.pick(&Direction::ALL).filter(|_| random.below(20) == 0);
            go(&mut field, whim.unwrap_or(advice));
        }
        autopilot.steer(&field);
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn no_position_makes_it_panic_or_steer_into_something(
        (rows, columns) in (0..7_u8, 0..7_u8),
        (tail, apple) in ((0..7_u8, 0..7_u8), (0..7_u8, 0..7_u8)),
        ways in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..6),
    ) {
        let (board, apple) = (Board::new(rows, columns), Cell::new(apple.0, apple.1));
        let mut autopilot = Autopilot::new(&board);
        let mut body = vec![Cell::new(tail.0, tail.1)];
        prop_assert_eq!(autopilot.steer_body(&[], apple), None);
        for way in ways {
            let head = body[body.len() - 1];
            if let Some(next) = autopilot.steer_body(&body, apple).map(|way| head.beside(way)) {
                prop_assert!(board.is_floor(next) && !body.contains(&next));
            }
            body.push(head.beside(way));
        }
    }
}
