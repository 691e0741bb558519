//! While the snake is short, it may go against the lanes, so long as it keeps a way back into them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::lanes::{Lanes, Place};
use super::plan;
use super::timetable::Timetable;

/// A way back must stay open though so many apples fall on it, each holding the tail back.
const APPLES_ALLOWED_FOR: usize = 5;
const MOST_TRIES: usize = 4_000;
/// A step, and what it costs more against a lane.
const STEP: i64 = 1_000;
const AGAINST_LANE: i64 = 60;

/// The snake keeps to the lanes from this length on. On a tiny board any way back is too full of apples.
fn end(area: usize) -> usize {
    if area < 64 { 0 } else { (area * 3 / 10).min(48) }
}

/// The cells to enter on the way to the apple, if the snake can get there and still fill the board.
pub fn route(lanes: &Lanes, body: &[Place], apple: Place) -> Option<Vec<Place>> {
    let (table, lawful) = (Timetable::unchecked(lanes, body), Timetable::new(lanes, body));
    let is_sure = |route: &Vec<Place>| {
        let after = &[body, route].concat()[route.len() - 1..];
        Timetable::new(lanes, after).is_some()
            || way_back(&Timetable::unchecked(lanes, after), APPLES_ALLOWED_FOR).is_some()
    };
    let is_opening = body.len() < end(lanes.area());
    let short_cut = is_opening.then(|| shortest(&table, apple).filter(is_sure)).flatten();
    match lawful {
        _ if short_cut.is_some() => short_cut,
        Some(table) => plan::route(table, apple),
        None if body.len() > 2 * end(lanes.area()) => None,
        None => {
            plan::route(table.clone(), apple).filter(is_sure).or_else(|| by_way_back(&table, apple))
        }
    }
}

/// By any moves. Of ways that are as short, it takes one that keeps to the lanes and off the middle.
fn shortest(table: &Timetable, apple: Place) -> Option<Vec<Place>> {
    let (lanes, mut entered_from) = (table.lanes, vec![None; table.lanes.area()]);
    let mut queue = BinaryHeap::from([Reverse((0, table.head, 0, table.head))]);
    while entered_from[apple].is_none() {
        let Reverse((cost, cell, time, from)) = queue.pop()?;
        if entered_from[cell].is_none() {
            entered_from[cell] = Some(from);
            let along = lanes.exits(cell).iter().map(|exit| (exit.to, STEP));
            let against = lanes.entries(cell).iter().map(|&entry| (entry, STEP + AGAINST_LANE));
            for (next, step) in
                along.chain(against).filter(|&(next, _)| table.free_from(next) <= time)
            {
                queue.push(Reverse((cost + step + lanes.centrality(next), next, time + 1, cell)));
            }
        }
    }
    let back = std::iter::successors(Some(apple), |&cell| entered_from[cell]);
    let mut route: Vec<Place> = back.take_while(|&cell| cell != table.head).collect();
    route.reverse();
    Some(route)
}

/// Safe moves that keep clear of the body until none of it is left.
fn way_back(table: &Timetable, apples: usize) -> Option<Vec<Place>> {
    let mut walks = vec![(Timetable::unchecked(table.lanes, &[table.head]), Vec::new())];
    for _ in 0..MOST_TRIES {
        let (own, walk): (Timetable, Vec<Place>) = walks.pop()?;
        if walk.len() == table.length + apples {
            return Some(walk);
        }
        let is_clear = |&cell: &Place| {
            table.free_from(cell) == 0 || table.free_from(cell) + apples <= walk.len()
        };
        for cell in own.safe_moves().filter(is_clear) {
            let mut longer = own.clone();
            longer.grow(cell);
            walks.push((longer, [&walk[..], &[cell]].concat()));
        }
    }
    None
}

fn by_way_back(table: &Timetable, apple: Place) -> Option<Vec<Place>> {
    let mut walk = (0..=APPLES_ALLOWED_FOR).rev().find_map(|apples| way_back(table, apples))?;
    if let Some(meal) = walk.iter().position(|&cell| cell == apple) {
        walk.truncate(meal + 1);
        return Some(walk);
    }
    walk.truncate(table.length);
    let rest = plan::route(Timetable::new(table.lanes, &walk)?, apple)?;
    Some([walk, rest].concat())
}
