//! A quick guess at how soon the head could reach each cell.

use super::lanes::Place;
use super::timetable::Timetable;

/// The cells, nearest first, each with the steps to it.
///
/// It is a guess because it lets the head wait for the tail anywhere, and does not see the head's
/// own trail.
pub struct Forecast<'a> {
    table: &'a Timetable<'a>,
    start: usize,
    agenda: Agenda,
    is_reached: Vec<bool>,
    /// Whether one of a cell's two entries has been reached and found shut.
    is_tried: Vec<bool>,
    reached: usize,
}

impl<'a> Forecast<'a> {
    /// The forecast for a head that sets out at this time.
    pub fn new(table: &'a Timetable<'a>, start: usize) -> Self {
        let area = table.lanes.area();
        let mut agenda = Agenda::new(area);
        agenda.push(table.head, 0);
        let (is_reached, is_tried) = (vec![false; area], vec![false; area]);
        Self { table, start, agenda, is_reached, is_tried, reached: 0 }
    }

    fn spread(&mut self, cell: Place, steps: usize) {
        let now = self.start + steps;
        for &exit in self.table.lanes.exits(cell) {
            if self.is_reached[exit.to] {
                continue;
            }
            let mut time = self.table.safe_from(exit);
            if time > now && std::mem::replace(&mut self.is_tried[exit.to], true) {
                // A cell with both entries shut is the way out of a pocket. The head can open it
                // without waiting for the tail, by filling much of the pocket first.
                let filled = now + self.reached.saturating_sub(steps) / 2;
                time = time.min(filled.max(self.table.free_from(exit.to)));
            }
            self.agenda.push(exit.to, time.max(now) + 1 - self.start);
        }
    }
}

impl Iterator for Forecast<'_> {
    type Item = (Place, usize);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (cell, steps) = self.agenda.pop()?;
            if !std::mem::replace(&mut self.is_reached[cell], true) {
                self.reached += 1;
                self.spread(cell, steps);
                return Some((cell, steps));
            }
        }
    }
}

/// A queue of cells by time (Dial's). Times are small and never go back, so it needs no heap.
struct Agenda {
    now: usize,
    /// For each time, the newest of its entries.
    newest: Vec<Option<usize>>,
    /// A cell, and the entry before it for the same time.
    entries: Vec<(Place, Option<usize>)>,
}

impl Agenda {
    fn new(area: usize) -> Self {
        Self { now: 0, newest: Vec::with_capacity(area), entries: Vec::with_capacity(2 * area) }
    }

    fn push(&mut self, cell: Place, time: usize) {
        if self.newest.len() <= time {
            self.newest.resize(time + 1, None);
        }
        let before = self.newest[time].replace(self.entries.len());
        self.entries.push((cell, before));
    }

    fn pop(&mut self) -> Option<(Place, usize)> {
        loop {
            let newest = self.newest.get_mut(self.now)?;
            if let Some(entry) = *newest {
                let (cell, before) = self.entries[entry];
                *newest = before;
                return Some((cell, self.now));
            }
            self.now += 1;
        }
    }
}
