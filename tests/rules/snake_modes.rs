use recess::choice::Choice;
use recess::games::snake::Direction::{Down, Left, Right, Up};
use recess::games::snake::{self, Board, Cell, Deal, Direction, Size, Snake, Speed, Start, Turn};
use recess::games::{Game, Outcome, Phase, Session};

use crate::support::{head, length, started, steps, turn, wait};

/// The way on from a cell, along a round trip through every cell of an even board.
fn tour(board: &Board, cell: Cell) -> Direction {
    let is_rightward = cell.row.is_multiple_of(2);
    match cell.column {
        0 if cell.row > 0 => Up,
        column if is_rightward && column + 1 < board.columns() => Right,
        1 if cell.row + 1 < board.rows() => Down,
        _ if is_rightward => Down,
        _ => Left,
    }
}

#[test]
fn arcade_has_three_sizes_and_five_speeds() {
    let sides = |&size| {
        let board = snake::arcade(size, Speed::Medium, 1).board;
        (board.columns(), board.rows())
    };
    assert_eq!(Size::ALL.iter().map(sides).collect::<Vec<_>>(), [(12, 10), (18, 16), (24, 20)]);
    assert_eq!(sides(&Size::default()), (18, 16));
    let steps: Vec<u32> =
        Speed::ALL.iter().map(|&speed| snake::arcade(Size::Small, speed, 1).step).collect();
    assert_eq!(steps, [440, 220, 140, 100, 70]);
}

#[test]
fn every_arcade_board_can_be_filled_and_always_has_one_apple() {
    for &size in Size::ALL {
        let mut session = started::<Snake>(snake::arcade(size, Speed::Fastest, 3));
        let board = session.game().deal().board.clone();
        let (mut golden_eaten, mut golden_expired) = (0, 0);
        if tour(&board, head(&session)) == Left {
            turn(&mut session, Down);
            steps(&mut session, 1);
        }
        while session.phase() == Phase::Playing {
            let before = session.game().field().apples().to_vec();
            assert_eq!(before.iter().filter(|apple| !apple.is_golden).count(), 1);
            assert_eq!(length(&session), 3 + session.game().field().meals() as usize);
            let way = tour(&board, head(&session));
            turn(&mut session, way);
            steps(&mut session, 1);
            let field = session.game().field();
            for golden in
                before.iter().filter(|apple| apple.is_golden && !field.apples().contains(apple))
            {
                *(if field.just_eaten().contains(golden) {
                    &mut golden_eaten
                } else {
                    &mut golden_expired
                }) += 1;
            }
        }
        assert_eq!(
            (session.game().outcome(), length(&session)),
            (Some(Outcome::Won), board.cells().count())
        );
        assert!(golden_eaten > 0 && golden_expired > 0);
        assert_eq!(session.game().score(), 10 * session.game().field().meals() + 40 * golden_eaten);
    }
}

#[test]
fn wrap_comes_back_by_the_opposite_edge() {
    let mut session = started::<Snake>(snake::wrap(Size::Small, Speed::Fast, 1));
    for (way, count, cell) in
        [(Right, 8, (5, 0)), (Up, 6, (9, 0)), (Left, 2, (9, 10)), (Down, 1, (0, 10))]
    {
        turn(&mut session, way);
        steps(&mut session, count);
        assert_eq!((session.phase(), head(&session)), (Phase::Playing, Cell::new(cell.0, cell.1)));
    }
}

#[test]
fn a_portal_lets_out_beyond_its_twin() {
    let mut board = Board::new(10, 10);
    board.portals.push([Cell::new(2, 2), Cell::new(7, 7)]);
    assert_eq!(board.ahead(Cell::new(2, 1), Right), Some(Cell::new(7, 8)));
    assert_eq!(board.ahead(Cell::new(8, 7), Up), Some(Cell::new(1, 2)));
    assert_eq!(board.distance(Cell::new(2, 0), Cell::new(7, 9)), Some(3));
}

fn face_off(gap: u8, seed: u32) -> Session<Snake> {
    let starts = vec![
        Start { head: Cell::new(0, 2), heading: Right, length: 3 },
        Start { head: Cell::new(0, 3 + gap), heading: Left, length: 3 },
    ];
    started(Deal {
        board: Board::new(2 - gap, 6 + gap),
        starts,
        ..snake::versus(Size::Small, Speed::Fast, seed)
    })
}

#[test]
fn head_on_crashes_and_contested_apples_favour_neither() {
    // With a gap of one cell, that cell holds the apple.
    for gap in [0, 1] {
        let mut session = face_off(gap, 1);
        steps(&mut session, 1);
        let field = session.game().field();
        assert!(field.bodies().iter().all(|body| body.has_crashed() && body.segments().len() == 3));
        assert_eq!((field.meals(), session.game().rounds_won()), (0, &[0, 0][..]));
    }
}

#[test]
fn versus_starts_are_alike_and_doing_nothing_is_a_draw() {
    for &size in Size::ALL {
        let deal = snake::versus(size, Speed::Fast, 1);
        let [one, other] = deal.starts[..] else { panic!() };
        assert_eq!(
            (one.head.row + other.head.row + 1, one.head.column + other.head.column + 1),
            (deal.board.rows(), deal.board.columns())
        );
        let mut session = started::<Snake>(deal);
        wait(&mut session, 20_000);
        assert!(session.game().round() > 2);
        assert_eq!(session.game().rounds_won(), [0, 0]);
    }
}

#[test]
fn the_first_to_five_rounds_wins() {
    for (loser, outcome, tally) in [(1, Outcome::Won, [5, 0]), (0, Outcome::Lost, [0, 5])] {
        let mut session = started::<Snake>(snake::versus(Size::Medium, Speed::Fast, 1));
        while session.phase() == Phase::Playing {
            session.play(Turn { player: loser, direction: [Up, Down][loser] });
            steps(&mut session, 1);
        }
        assert_eq!(
            (session.game().outcome(), session.game().rounds_won()),
            (Some(outcome), &tally[..])
        );
    }
}
