//! Chooses the route to an apple with an eye to the next.

use super::forecast::Forecast;
use super::lanes::Place;
use super::prices::{Prices, signed};
use super::search::{Route, Search};
use super::timetable::Timetable;

/// How many steps longer than the shortest a route may be, for the sake of a tidier body.
fn slack(area: usize) -> usize {
    (area / 16).clamp(24, 56)
}

/// The cells to enter on the way to the apple.
pub fn route(table: Timetable, apple: Place) -> Option<Vec<Place>> {
    let routes = candidates(&table, apple);
    let longest =
        routes.first().map_or(0, |shortest| shortest.cells.len() + slack(table.lanes.area()));
    let best = routes
        .into_iter()
        .take_while(|route| route.cells.len() <= longest)
        .min_by_key(|route| route.cost + cost_of_next_apple(table.clone(), &route.cells));
    best.map(|route| route.cells).or_else(|| table.sweep(apple))
}

/// Searches with ever later deadlines, until a route is found or the budget is spent.
fn candidates(table: &Timetable, apple: Place) -> Vec<Route> {
    let area = table.lanes.area();
    let guess = Forecast::new(table, 0).find(|&(cell, _)| cell == apple).map_or(0, |found| found.1);
    let (mut slack, mut budget) = (slack(area), budget(area));
    loop {
        let routes = Search::new(table, apple).routes(guess + slack, &mut budget);
        // By then a plain sweep of the free cells is no slower.
        let is_hopeless = guess + slack > area - table.length;
        if !routes.is_empty() || budget == 0 || is_hopeless {
            return routes;
        }
        slack *= 2;
    }
}

/// The leads that one plan may try, which bounds the time of a call. A larger board needs more for
/// each cell, as its routes are longer too.
fn budget(area: usize) -> usize {
    area * (area / 16).clamp(24, 64)
}

/// What the free cells' distance and scatter will cost, once the snake has followed a route and eaten.
fn cost_of_next_apple(mut table: Timetable, route: &[Place]) -> i64 {
    let (free, prices) =
        (table.lanes.area() - table.length - 1, Prices::new(table.length, table.lanes.area()));
    for &cell in route {
        table.grow(cell);
    }
    // The tail stands still for the meal.
    let now = route.len() - 1;
    let ways = Forecast::new(&table, now).filter(|&(cell, _)| table.free_from(cell) <= now);
    let (mut all_steps, mut rows, mut columns, mut squares) = (0, 0, 0, 0);
    for (cell, steps) in ways.take(free) {
        let cell = table.lanes.cell(cell);
        let (row, column) = (i64::from(cell.row), i64::from(cell.column));
        (all_steps, rows, columns) = (all_steps + signed(steps), rows + row, columns + column);
        squares += row * row + column * column;
    }
    let free = signed(free.max(1));
    let scatter = (free * squares - rows * rows - columns * columns).max(0).isqrt();
    (prices.to_next_apple * all_steps + prices.scatter * scatter) / free
}
