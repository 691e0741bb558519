//! Finds safe routes to the apple: for each time of arrival, those that leave the tidiest body.

use super::lanes::{Exit, Place};
use super::prices::{Prices, between};
use super::timetable::Timetable;

/// A safe way from the head to the apple.
pub struct Route {
    /// The cells that it enters, ending with the apple's.
    pub cells: Vec<Place>,
    /// Its steps, each weighed by what it does to the body's shape.
    pub cost: i64,
}

/// A route under way.
#[derive(Clone, Copy)]
struct Lead {
    cell: Place,
    /// The lead that it extends. The first, at the head, has none.
    parent: Option<usize>,
    cost: i64,
    has_met_rim: bool,
}

/// Extends all leads a step at a time. Of those that meet on a cell, only the cheapest goes on.
pub struct Search<'a> {
    table: &'a Timetable<'a>,
    apple: Place,
    prices: Prices,
    leads: Vec<Lead>,
    /// Where the leads of the latest step begin.
    front: usize,
    /// For each lead of the latest step, a bit for each place that its route has taken up.
    trails: Vec<u32>,
    /// The newest lead on each cell, without and with the rim. They are kept apart because a
    /// route that has left the rim cannot easily return to it.
    newest: Vec<[usize; 2]>,
}

impl<'a> Search<'a> {
    /// A search from the head.
    pub fn new(table: &'a Timetable<'a>, apple: Place) -> Self {
        Self {
            table,
            apple,
            prices: Prices::new(table.length, table.lanes.area()),
            leads: vec![Lead { cell: table.head, parent: None, cost: 0, has_met_rim: false }],
            front: 0,
            trails: vec![0; table.lanes.places().div_ceil(32)],
            newest: vec![[0; 2]; table.lanes.area()],
        }
    }

    /// Routes of at most `deadline` steps, shortest first. Each lead uses up one of `budget`.
    pub fn routes(mut self, deadline: usize, budget: &mut usize) -> Vec<Route> {
        let distances = self.distances(deadline);
        let mut routes = Vec::new();
        for time in 0..deadline {
            let end = self.leads.len();
            *budget = budget.saturating_sub(end - self.front);
            if *budget == 0 || self.front == end {
                break;
            }
            for index in self.front..end {
                let cell = self.leads[index].cell;
                if cell == self.apple {
                    continue;
                }
                for &exit in self.table.lanes.exits(cell) {
                    if distances[exit.to] < deadline - time
                        && let Some(lead) = self.extend(index, exit, time)
                    {
                        self.offer(lead, end);
                    }
                }
            }
            self.advance_front(end);
            let arrivals = self.newest[self.apple].into_iter().filter(|&index| index >= end);
            routes.extend(arrivals.map(|index| self.route(index)));
        }
        routes
    }

    /// The fewest steps from each cell to the apple, over cells that the tail frees in time.
    fn distances(&self, deadline: usize) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.table.lanes.area()];
        distances[self.apple] = 0;
        let mut queue = vec![self.apple];
        let mut visited = 0;
        while let Some(&cell) = queue.get(visited) {
            visited += 1;
            if self.table.free_from(cell) + distances[cell] < deadline {
                for &entry in self.table.lanes.entries(cell) {
                    if distances[entry] == usize::MAX {
                        distances[entry] = distances[cell] + 1;
                        queue.push(entry);
                    }
                }
            }
        }
        distances
    }

    /// The lead one step further, if that step is safe.
    fn extend(&self, index: usize, exit: Exit, time: usize) -> Option<Lead> {
        let (table, lead, trail) = (self.table, self.leads[index], self.trail(index));
        let is_on_trail = |place: Place| trail[place / 32] >> (place % 32) & 1 == 1;
        // The tail lets go of a post in the same step as the head takes it up, unless it grows.
        let is_early = |place: Place| place == exit.post && exit.to != self.apple;
        let is_taken = |place: Place| {
            table.free_from(place) > time + usize::from(is_early(place)) || is_on_trail(place)
        };
        if !exit.is_safe(is_taken) {
            return None;
        }
        let prices = &self.prices;
        let for_shape = if exit.other == table.lanes.outside() {
            prices.along_rim
        } else if is_on_trail(exit.other) {
            prices.beside_route
        } else if is_taken(exit.other) {
            between(
                prices.beside_body,
                table.length + time - table.free_from(exit.other),
                table.length,
            )
        } else if table.lanes.changes_block(exit) {
            prices.into_new_block
        } else {
            prices.into_new_corner
        };
        let cost = for_shape + prices.in_the_middle * table.lanes.centrality(exit.to) / 100;
        let has_met_rim = lead.has_met_rim || exit.post == table.lanes.rim();
        Some(Lead { cell: exit.to, parent: Some(index), cost: lead.cost + cost, has_met_rim })
    }

    /// Keeps a lead unless a cheaper one of the same step, which begins at `first`, is on its cell.
    fn offer(&mut self, lead: Lead, first: usize) {
        let newest = &mut self.newest[lead.cell][usize::from(lead.has_met_rim)];
        if *newest < first {
            *newest = self.leads.len();
            self.leads.push(lead);
        } else if lead.cost < self.leads[*newest].cost {
            self.leads[*newest] = lead;
        }
    }

    fn advance_front(&mut self, front: usize) {
        let mut trails = Vec::with_capacity((self.leads.len() - front) * self.trail_size());
        for lead in &self.leads[front..] {
            let start = trails.len();
            trails.extend_from_slice(self.trail(lead.parent.unwrap_or(self.front)));
            for place in self.table.lanes.footprint(lead.cell) {
                trails[start + place / 32] |= 1 << (place % 32);
            }
        }
        (self.front, self.trails) = (front, trails);
    }

    fn trail(&self, index: usize) -> &[u32] {
        &self.trails[(index - self.front) * self.trail_size()..][..self.trail_size()]
    }

    fn trail_size(&self) -> usize {
        self.table.lanes.places().div_ceil(32)
    }

    fn route(&self, index: usize) -> Route {
        let (mut cells, mut lead) = (Vec::new(), self.leads[index]);
        while let Some(parent) = lead.parent {
            cells.push(lead.cell);
            lead = self.leads[parent];
        }
        cells.reverse();
        Route { cells, cost: self.leads[index].cost }
    }
}
