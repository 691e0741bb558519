use std::collections::HashSet;

use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;

use super::{
    AT_ONCE, News, Obstacle, Sight, Stop, Terms, Twist, Twisted, TwistedDeal, Twists, is_gap,
    reflected,
};
use crate::choice::Choice;
use crate::games::snake::solver::{Solver, steer};
use crate::games::snake::{
    self, BoardSize, Cell, Direction, Field, Level, SnakeRules, Speed, Turn,
};
use crate::games::tape::Codec;
use crate::games::{Game, Outcome, Phase, Random, Session};

fn deal(twists: &[Twist], at_once: usize, size: BoardSize, seed: u32) -> TwistedDeal {
    let plain = if seed.is_multiple_of(2) { BoardSize::arcade } else { BoardSize::wrap };
    let terms = Terms { twists: twists.iter().copied().collect(), at_once };
    snake::twisted(plain(size, Speed::Fast, seed), terms)
}

fn started(deal: TwistedDeal) -> Session<Twisted> {
    let mut session = Session::new(deal);
    session.start();
    session
}

fn with(twists: &[Twist]) -> Session<Twisted> {
    started(deal(twists, 1, BoardSize::Medium, 2))
}

fn cells(field: &Field) -> Vec<Cell> {
    field.bodies()[0].segments().iter().map(|segment| segment.cell).collect()
}

/// Plays well until something happens, and gives the game from just before.
fn play_until(session: &mut Session<Twisted>, is_due: impl Fn(&Twisted) -> bool) -> Twisted {
    for _ in 0..2_000 {
        let before = session.game().clone();
        session.step_now(steer(&before, false, &mut Random::new(1))).unwrap().unwrap();
        if is_due(session.game()) {
            return before;
        }
    }
    panic!("it never happened");
}

fn eats(game: &Twisted) -> bool {
    !game.field().just_eaten().is_empty()
}

fn tells(news: News) -> impl Fn(&Twisted) -> bool {
    move |game| game.referee().news.contains(&news)
}

fn obstacles(game: &Twisted) -> Vec<(Cell, Obstacle)> {
    game.field().board().cells().filter_map(|it| Some((it, game.referee().obstacle(it)?))).collect()
}

fn things(game: &Twisted) -> HashSet<Cell> {
    game.referee().things().chain(obstacles(game).into_iter().map(|(cell, _)| cell)).collect()
}

/// The cells that the snake could get to, never turning back, if its body and the cages were gone.
fn reachable(game: &Twisted) -> HashSet<Cell> {
    let (board, head) = (game.field().board(), game.field().bodies()[0].head());
    let (mut reached, mut poses) = (HashSet::new(), vec![(head.cell, head.heading)]);
    while let Some((cell, heading)) = poses.pop() {
        for way in Direction::ALL.into_iter().filter(|&way| way != heading.opposite()) {
            let Some(next) = board.ahead(cell, way) else { continue };
            let obstacle = game.referee().obstacle(next);
            if matches!(obstacle, None | Some(Obstacle::Cage)) && reached.insert((next, way)) {
                poses.extend(obstacle.is_none().then_some((next, way)));
            }
        }
    }
    reached.into_iter().map(|(cell, _)| cell).collect()
}

fn assert_fair(before: &HashSet<Cell>, game: &Twisted) {
    let (yard, field) = (game.referee(), game.field());
    let (board, head, body) = (field.board(), field.bodies()[0].head(), cells(field));
    let is_pushed = |cell| yard.is_box(cell) && yard.news.contains(&News::Pushed);
    let new: Vec<Cell> =
        things(game).difference(before).copied().filter(|&it| !is_pushed(it)).collect();
    let ahead =
        std::iter::successors(Some(head.cell), |&cell| board.ahead(cell, head.heading)).take(3);
    let beside = Direction::ALL.into_iter().filter_map(|way| board.ahead(head.cell, way));
    let images = body.iter().filter(|_| yard.has(Twist::Mirror)).map(|&it| reflected(board, it));
    for cell in ahead.chain(beside).chain(body.iter().copied()).chain(images) {
        assert!(!new.contains(&cell), "something appeared at {cell} with {:?}", yard.terms);
    }
    assert!(board.cells().all(|cell| field.is_occupied(cell) == body.contains(&cell)));
    if !new.is_empty() {
        let (reached, errands) = (reachable(game), yard.errands(field));
        assert!(yard.servings.is_empty() || !errands.is_empty());
        let mut wanted =
            errands.iter().map(|it| it.cell()).chain(field.apples().iter().map(|it| it.cell));
        assert!(wanted.all(|cell| reached.contains(&cell)), "walled off with {:?}", yard.terms);
    }
}

fn from_tape(session: &Session<Twisted>) -> Session<Twisted> {
    let mut writer = crate::codec::Writer::default();
    Twisted::write_deal(&session.record().deal, &mut writer);
    Twisted::write_play(session, &mut writer);
    let digits = writer.finish();
    let mut reader = crate::codec::Reader::new(&digits);
    let mut again = started(Twisted::read_deal(&mut reader).unwrap());
    Twisted::read_play(&mut again, &mut reader).unwrap();
    again
}

/// Plays mostly well, in real time and with stray keys, and gives the apples eaten.
fn play_fairly(deal: TwistedDeal) -> u32 {
    let mut random = Random::new(deal.plain.seed);
    let mut session = started(deal);
    assert_fair(&HashSet::new(), session.game());
    while session.phase() == Phase::Playing && session.game().snake().beats() < 300 {
        let (before, beats) = (things(session.game()), session.game().snake().beats());
        let direction = steer(session.game(), random.below(12) == 0, &mut random);
        session.play(Turn { player: 0, direction });
        if random.below(150) == 0 {
            session.play(Turn { player: 0, direction: random.pick(&Direction::ALL).unwrap() });
        }
        for _ in 0..100 {
            if session.game().snake().beats() == beats {
                session.tick(1 + random.below(40));
            }
        }
        assert_eq!(session.game().snake().beats(), beats + 1);
        assert_fair(&before, session.game());
    }
    assert_eq!(Session::replay(session.record()).game(), session.game());
    let (again, game) = (from_tape(&session), session.game());
    assert_eq!((again.game().referee(), again.game().score()), (game.referee(), game.score()));
    assert_eq!(
        (cells(again.game().field()), again.game().outcome()),
        (cells(game.field()), game.outcome())
    );
    game.field().meals()
}

#[test]
fn every_twist_and_every_pair_is_fair_and_replays() {
    for (place, &one) in Twist::ALL.iter().enumerate() {
        for &other in &Twist::ALL[place..] {
            let sizes = BoardSize::ALL.iter().zip(AT_ONCE.iter().cycle()).zip(0..);
            let play =
                |((&size, &at_once), seed)| play_fairly(deal(&[one, other], at_once, size, seed));
            assert!(
                sizes.map(play).sum::<u32>() >= 8,
                "{one:?} with {other:?} can hardly be played"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_mix_is_fair_and_replays_on_any_board(mix in 0_u32..1 << 12, at_once in 0..3_usize, board in 0..Level::COUNT + 20, seed: u32) {
        let terms = Terms { twists: Twists(mix), at_once: AT_ONCE[at_once] };
        let plain = match Level::numbered(board) {
            Some(level) => snake::level(level, Speed::Fast, seed),
            None => BoardSize::ALL[board % 4].arcade(Speed::Fast, seed),
        };
        play_fairly(snake::twisted(plain, terms));
    }
}

#[test]
fn as_many_apples_are_out_as_were_asked_for() {
    for at_once in AT_ONCE {
        let mut session = started(deal(&[], at_once, BoardSize::Medium, 2));
        play_until(&mut session, |game| game.field().meals() == 3);
        assert_eq!((session.game().field().apples().len(), session.game().score()), (at_once, 30));
    }
}

#[test]
fn each_meal_raises_one_wall() {
    let mut session = with(&[Twist::Walls]);
    play_until(&mut session, |game| game.field().meals() == 6);
    assert_eq!(obstacles(session.game()).len(), 6);
}

#[test]
fn the_snake_goes_into_one_apple_and_comes_out_of_the_other() {
    let mut session = with(&[Twist::Portals]);
    let before = play_until(&mut session, eats);
    let (pair, after) = (before.field().apples(), cells(session.game().field()));
    let entered =
        before.field().board().ahead(after[1], session.game().field().bodies()[0].head().heading);
    let ends = HashSet::from([pair[0].cell, pair[1].cell]);
    assert_eq!(HashSet::from([entered.unwrap(), after[0]]), ends);
    assert_eq!((after.len(), session.game().score()), (4, 10));
}

#[test]
fn a_meal_swaps_head_and_tail_every_time() {
    let mut session = with(&[Twist::Flip]);
    for _ in 0..6 {
        let before = play_until(&mut session, eats);
        let mut expected = cells(before.field());
        expected.reverse();
        expected.push(before.field().apples()[0].cell);
        assert_eq!(cells(session.game().field()), expected);
        let segments: Vec<_> = session.game().field().bodies()[0].segments().iter().collect();
        assert!(segments.windows(2).all(|it| it[1].cell.beside(it[0].heading) == it[0].cell));
    }
}

#[test]
fn a_runaway_apple_moves_a_cell_at_a_time_and_is_caught() {
    let mut session = with(&[Twist::Runaway]);
    let first = session.game().field().apples()[0].cell;
    play_until(&mut session, |game| game.field().apples()[0].cell != first);
    let second = session.game().field().apples()[0].cell;
    assert!(Direction::ALL.iter().any(|&way| first.beside(way) == second));
    play_until(&mut session, |game| game.field().meals() == 5);
}

#[test]
fn a_cage_opens_only_once_its_key_and_its_box_are_both_done() {
    let mut session = with(&[Twist::Keys, Twist::Boxes]);
    let apple = session.game().field().apples()[0].cell;
    let is_done = |game: &Twisted| tells(News::KeyTaken)(game) || tells(News::Delivered)(game);
    play_until(&mut session, is_done);
    assert_eq!(obstacles(session.game()), [(apple, Obstacle::Cage)]);
    play_until(&mut session, is_done);
    assert_eq!((obstacles(session.game()), session.game().score()), (vec![], 0));
    play_until(&mut session, eats);
    assert_eq!(cells(session.game().field())[0], apple);
}

#[test]
fn a_box_that_is_pushed_too_far_breaks_and_hurts_nobody() {
    let mut session = with(&[Twist::Boxes]);
    let mut yard = session.game().referee().clone();
    let (mut field, head) = (session.game().field().clone(), cells(session.game().field())[0]);
    yard.servings[0].delivery.as_mut().unwrap().at = Cell { column: 16, ..head };
    while !yard.news.contains(&News::BoxBroke) {
        snake::referee::Referee::step(&mut yard, &mut field);
        assert!(!field.has_crash());
    }
    assert!(yard.pushes(&field, yard.servings[0].delivery.unwrap()).is_some());
    play_until(&mut session, eats);
}

#[test]
fn a_toadstool_takes_an_apple_back() {
    let mut session = with(&[Twist::Poison]);
    play_until(&mut session, |game| game.field().meals() == 2);
    let (mut yard, mut field) = (session.game().referee().clone(), session.game().field().clone());
    let head = field.bodies()[0].head();
    yard.toadstools = vec![head.cell.beside(head.heading)];
    snake::referee::Referee::step(&mut yard, &mut field);
    assert_eq!(
        (field.meals(), field.points, cells(&field).len(), field.has_crash()),
        (1, 10, 4, false)
    );
}

#[test]
fn a_statue_stands_where_the_snake_ate_and_later_crumbles() {
    let mut session = with(&[Twist::Statues]);
    play_until(&mut session, eats);
    let pose = cells(session.game().field());
    play_until(&mut session, |game| game.referee().stones_to_lay == 0);
    let stones = obstacles(session.game());
    assert!(stones.len() >= 3 && stones.iter().all(|(cell, _)| pose.contains(cell)));
    play_until(&mut session, |game| game.field().meals() == 4);
    assert!(obstacles(session.game()).iter().all(|&(_, it)| it != Obstacle::Stone(1)));
}

#[test]
fn in_the_dark_the_guide_sees_as_far_as_the_lantern_which_a_meal_feeds() {
    let mut session = with(&[Twist::Dark]);
    let run = session.game().referee().run(session.game().field(), Direction::Right);
    assert_eq!((run.clear, run.sight), (7, Sight::Darkness));
    let before = play_until(&mut session, eats);
    let reach = |game: &Twisted| game.referee().lantern(game.field());
    assert!(reach(session.game()) > reach(&before));
}

#[test]
fn the_reflection_is_solid_and_eats_for_the_snake() {
    let mut session = with(&[Twist::Mirror]);
    for way in [[Direction::Right; 5].as_slice(), &[Direction::Up]].concat() {
        session.step_now(way);
    }
    assert_eq!(session.game().outcome(), Some(Outcome::Lost));

    let session = with(&[Twist::Mirror]);
    let (mut yard, mut field) = (session.game().referee().clone(), session.game().field().clone());
    yard.servings[0].fruits[0].cell = reflected(field.board(), Cell::new(8, 5));
    (0..2).for_each(|_| _ = snake::referee::Referee::step(&mut yard, &mut field));
    assert_eq!((field.meals(), cells(&field).len()), (1, 4));
}

#[test]
fn the_body_can_be_crossed_on_a_gap_and_nowhere_else() {
    for lead in 0..2 {
        let mut deal = deal(&[Twist::Gaps], 1, BoardSize::Medium, 2);
        deal.plain.starts[0].length = 5;
        let mut session = started(deal);
        (0..lead).for_each(|_| _ = session.step_now(Direction::Right));
        session.step_now(Direction::Up);
        session.step_now(Direction::Left);
        let step = session.game().referee().judge(session.game().field(), Direction::Down);
        assert_eq!(step.stop, (!is_gap(step.enters)).then_some(Stop::Body));
    }
}

#[test]
fn a_peaceful_snake_cannot_crash_and_turns_round_in_a_dead_end() {
    let level =
        Level::parse("name: A\napples: 9\ntwists: peaceful\n\n....###\n..>....\n....###").unwrap();
    let mut session = started(snake::twisted_level(level, Speed::Fast, 1));
    (0..5).for_each(|_| _ = session.step_now(Direction::Right));
    assert_eq!(session.game().field().bodies()[0].head().heading, Direction::Left);

    let (mut session, mut random) =
        (started(deal(Twist::ALL, 5, BoardSize::Small, 2)), Random::new(1));
    (0..3_000).for_each(|_| _ = session.step_now(random.pick(&Direction::ALL).unwrap()));
    assert_ne!(session.game().outcome(), Some(Outcome::Lost));
}

#[test]
fn a_week_has_one_mix_which_never_changes() {
    let monday = 739_977;
    let mixes: Vec<String> =
        (monday - 1..=monday + 7).map(|day| Twists::of_the_week(day).to_string()).collect();
    assert!(mixes[1..8].iter().all(|mix| *mix == mixes[1]));
    assert_eq!(
        [&mixes[0], &mixes[1], &mixes[8]],
        ["walls,dark", "keys,dark,gaps", "portals,mirror"]
    );
}

#[test]
fn the_later_levels_bring_in_the_twists_one_by_one() {
    let (levels, mut known) = (Level::all().flatten().collect::<Vec<_>>(), Vec::new());
    assert_eq!(levels.len(), 48);
    for (level, number) in levels.iter().zip(1..) {
        let new: Vec<Twist> = level.terms.twists.iter().filter(|it| !known.contains(it)).collect();
        assert!(
            new.len() <= 1 && level.terms.twists.is_empty() == (number <= Level::PLAIN),
            "{}",
            level.name
        );
        known.extend(new);
    }
    assert_eq!(known, Twist::ALL);
}

#[test]
fn every_level_earns_three_stars_with_its_twists_on_most_deals() {
    for level in Level::all().flatten().skip(Level::PLAIN) {
        let stars = |seed| {
            let mut solver = Solver::new(snake::twisted_level(level.clone(), Speed::Fast, seed));
            (0..20_000)
                .find_map(|_| solver.work().map(|run| from_tape(run).game().snake().stars()))?
        };
        let stars: Vec<_> = (0..10).map(stars).collect();
        assert!(
            stars.iter().filter(|&&it| it == Some(3)).count() >= 6,
            "{}: {stars:?}",
            level.name
        );
    }
}
