//! The board in words, for Snake move by move. Its ways are those of the screen, as the keys' are.

use std::cmp::Ordering;

use super::turning::Turning;
use crate::games::snake::{Apple, Cell, Direction, Field, Obstacle, Outlook};
use crate::ui::messages::{sentences, t};

/// Where each apple is from the head, as in "Apple: 2 up, 5 right."
pub fn apples(field: &Field) -> String {
    let turning = Turning::now(field.board());
    let apple = |apple: &Apple| {
        let way = way_between(field.bodies()[0].head().cell, apple.cell, turning);
        let kind = if apple.is_golden { "golden" } else { "plain" };
        match apple.life.map(|life| (apple.born + life).saturating_sub(field.steps())) {
            Some(steps) => t!("outlook-passing-apple", kind = kind, way = way, steps = steps),
            None => t!("outlook-apple", kind = kind, way = way),
        }
    };
    match field.apples() {
        [] => t!("outlook-no-apple"),
        all => sentences(all.iter().map(apple)),
    }
}

/// What lies straight on and then to each side, as in "Ahead is right: 7 clear, then the edge."
pub fn ways(field: &Field) -> String {
    each_way(field, &|way| run(field.outlook(way)))
}

pub fn each_way(field: &Field, run: &dyn Fn(Direction) -> String) -> String {
    let (heading, turning) = (field.bodies()[0].head().heading, Turning::now(field.board()));
    let key = |way| key(turning.on_screen(way));
    let ahead = t!("outlook-ahead", way = key(heading), run = run(heading));
    let sides =
        Direction::ALL.into_iter().filter(|&way| way != heading && way != heading.opposite());
    let sides = sides.map(|way| t!("outlook-side", way = key(way), run = run(way)));
    sentences([ahead].into_iter().chain(sides))
}

/// Where something is from the head, as in "Key: 2 up, 5 right."
pub fn whereabouts(field: &Field, thing: &str, cell: Cell) -> String {
    let way = way_between(field.bodies()[0].head().cell, cell, Turning::now(field.board()));
    if way.is_empty() {
        t!("outlook-here", thing = thing)
    } else {
        t!("outlook-thing", thing = thing, way = way)
    }
}

fn way_between(from: Cell, to: Cell, turning: Turning) -> String {
    let leg = |from: u8, to: u8, [back, on]: [Direction; 2]| {
        let way = match to.cmp(&from) {
            Ordering::Less => back,
            Ordering::Equal => return None,
            Ordering::Greater => on,
        };
        Some(t!("outlook-leg", way = key(turning.on_screen(way)), cells = from.abs_diff(to)))
    };
    let legs = [
        leg(from.row, to.row, [Direction::Up, Direction::Down]),
        leg(from.column, to.column, [Direction::Left, Direction::Right]),
    ];
    legs.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn run(Outlook { clear, leap, obstacle }: Outlook) -> String {
    let obstacle = match obstacle {
        Obstacle::Edge => "edge",
        Obstacle::Wall => "wall",
        Obstacle::OwnBody => "body",
        Obstacle::Rival => "rival",
    };
    match (clear, leap) {
        (0, _) => t!("outlook-blocked", obstacle = obstacle),
        (_, None) => t!("outlook-clear", clear = clear, obstacle = obstacle),
        (_, Some(step)) => t!("outlook-jump", clear = clear, step = step, obstacle = obstacle),
    }
}

/// A direction, as the messages' variants name it.
pub fn key(way: Direction) -> &'static str {
    match way {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}
