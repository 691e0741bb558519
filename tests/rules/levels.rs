use std::collections::{HashSet, VecDeque};

use recess::games::snake::{self, Board, Cell, Direction, Field, Level, LevelError, Snake, Speed};
use recess::games::{Game, Outcome, Phase, Session};

use crate::support::{started, steps, turn};

type Pose = (Cell, Direction);

fn levels() -> Vec<Level> {
    Level::all().collect::<Result<_, _>>().unwrap()
}

fn moves(board: &Board, (cell, heading): Pose) -> impl Iterator<Item = Pose> {
    let ways = Direction::ALL.into_iter().filter(move |&way| way != heading.opposite());
    ways.filter_map(move |way| Some((board.ahead(cell, way)?, way)))
}

fn reachable(board: &Board, from: Pose) -> HashSet<Pose> {
    let (mut reached, mut frontier) = (HashSet::from([from]), vec![from]);
    while let Some(pose) = frontier.pop() {
        frontier.extend(moves(board, pose).filter(|&next| reached.insert(next)));
    }
    reached
}

/// Whether every cell can be reached, and the start regained however any of them was entered.
fn is_sound(level: &Level) -> bool {
    let (board, start) = (&level.board, (level.start.head, level.start.heading));
    let poses = reachable(board, start);
    let cells: HashSet<Cell> = poses.iter().map(|pose| pose.0).collect();
    let mut returning = HashSet::from([start]);
    while let Some(&pose) = poses
        .difference(&returning)
        .find(|&&pose| moves(board, pose).any(|next| returning.contains(&next)))
    {
        returning.insert(pose);
    }
    returning == poses && board.cells().all(|cell| board.is_floor(cell) == cells.contains(&cell))
}

#[test]
fn there_are_twenty_different_mazes_and_some_have_portals() {
    let levels = levels();
    assert!(levels.len() >= 20 && levels.len() == Level::COUNT);
    assert!(levels.iter().filter(|level| !level.board.portals.is_empty()).count() >= 5);
    for (index, level) in levels.iter().enumerate() {
        assert!(
            levels[..index]
                .iter()
                .all(|other| other.board != level.board && other.name != level.name)
        );
    }
}

#[test]
fn every_apple_cell_can_be_reached_and_left() {
    for level in levels() {
        assert!(is_sound(&level), "{}", level.name);
    }
    for flawed in [
        "name: Dead end\napples: 1\n\n..>..\n.....\n##.##",
        "name: Island\napples: 1\n\n..>.#.\n....#.\n....##",
    ] {
        assert!(!is_sound(&Level::parse(flawed).unwrap()));
    }
}

#[test]
fn no_start_is_a_trap() {
    for level in levels() {
        let name = level.name;
        let mut session = started::<Snake>(snake::level(level, Speed::Fast, 1));
        steps(&mut session, 6);
        assert_eq!(session.game().field().steps(), 6, "{name}");
    }
}

/// The first step of a shortest free way to the apple, or else any step that lives.
fn way_to_apple(field: &Field) -> Direction {
    let head = field.bodies()[0].head();
    let is_free = |pose: &Pose| !field.is_occupied(pose.0);
    let mut queue: VecDeque<_> = moves(field.board(), (head.cell, head.heading))
        .filter(is_free)
        .map(|pose| (pose, pose.1))
        .collect();
    let fallback = queue.front().map_or(head.heading, |first| first.1);
    let mut reached = HashSet::new();
    while let Some((pose, first)) = queue.pop_front() {
        if pose.0 == field.apple().unwrap().cell {
            return first;
        }
        queue.extend(
            moves(field.board(), pose)
                .filter(|next| is_free(next) && reached.insert(next.0))
                .map(|next| (next, first)),
        );
    }
    fallback
}

fn play_out(level: Level, seed: u32, dawdle: usize) -> Session<Snake> {
    let mut session = started::<Snake>(snake::level(level, Speed::Fast, seed));
    let circling = [Direction::Down, Direction::Left, Direction::Up, Direction::Right]
        .into_iter()
        .cycle()
        .take(dawdle);
    let mut plan = circling.map(Some).chain(std::iter::repeat_n(None, 3_000));
    while let (Phase::Playing, Some(planned)) = (session.phase(), plan.next()) {
        let way = planned.unwrap_or_else(|| way_to_apple(session.game().field()));
        turn(&mut session, way);
        steps(&mut session, 1);
    }
    session
}

#[test]
fn every_level_can_be_cleared_with_three_stars() {
    for level in levels() {
        let best = (0..10).map(|seed| play_out(level.clone(), seed, 0).game().stars()).max();
        assert_eq!(best, Some(Some(3)), "{}", level.name);
    }
}

#[test]
fn detours_cost_stars() {
    let games = [0, 40, 200].map(|dawdle| play_out(Level::numbered(1).unwrap(), 2, dawdle));
    assert!(games.iter().all(|session| session.game().outcome() == Some(Outcome::Won)));
    assert_eq!(games.map(|session| session.game().stars()), [Some(3), Some(2), Some(1)]);
}

#[test]
fn a_faulty_file_is_refused_with_its_fault() {
    for (text, error) in [
        ("name: A\n\n..>", LevelError::Header),
        ("name: A\napples: 1\n\n..>\n..", LevelError::Map),
        ("name: A\napples: 1\n\n..>?", LevelError::Map),
        ("name: A\napples: 1\n\n..>A", LevelError::Portal),
        ("name: A\napples: 1\n\n#.>.", LevelError::Start),
    ] {
        assert_eq!(Level::parse(text), Err(error));
    }
}
