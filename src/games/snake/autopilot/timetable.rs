//! When the tail will have left each cell and post.

use super::lanes::{Exit, Lanes, Place};

/// A snake, laid out in time. Times count steps from now.
#[derive(Clone, Debug)]
pub struct Timetable<'a> {
    /// The streets that it lies on.
    pub lanes: &'a Lanes,
    /// The cell of its head.
    pub head: Place,
    /// Its segments, counting the head.
    pub length: usize,
    free_from: Vec<usize>,
}

impl<'a> Timetable<'a> {
    /// The timetable of a body, given from tail to head, if every move in it was safe.
    pub fn new(lanes: &'a Lanes, body: &[Place]) -> Option<Self> {
        let (&tail, others) = body.split_first()?;
        let mut table = Self::unchecked(lanes, &[tail]);
        for &cell in others {
            table.safe_moves().find(|&to| to == cell)?;
            table.grow(cell);
        }
        Some(table)
    }

    /// The timetable of any body. Only one that [`Self::new`] takes is sure of a safe move.
    pub fn unchecked(lanes: &'a Lanes, body: &[Place]) -> Self {
        let mut table = Self { lanes, head: 0, length: 0, free_from: vec![0; lanes.places()] };
        table.free_from[lanes.outside()] = usize::MAX;
        for &cell in body {
            table.grow(cell);
        }
        table
    }

    /// Moves the head and leaves the tail where it is.
    pub fn grow(&mut self, cell: Place) {
        self.head = cell;
        self.length += 1;
        for place in self.lanes.footprint(cell) {
            self.free_from[place] = self.length;
        }
    }

    /// The time from which no segment takes up this place.
    pub fn free_from(&self, place: Place) -> usize {
        self.free_from[place]
    }

    /// The time from which this body no longer makes a move unsafe.
    pub fn safe_from(&self, exit: Exit) -> usize {
        let runs_back = self.free_from(exit.other) > self.free_from(exit.to);
        self.free_from(if runs_back { exit.to } else { exit.post })
    }

    /// A way to the apple that would be safe even if the tail never moved.
    ///
    /// Safe moves run out only when the board is full, so any walk made of them finds the apple.
    pub fn sweep(mut self, apple: Place) -> Option<Vec<Place>> {
        let mut route = Vec::new();
        while self.head != apple {
            let next = self.safe_moves().next()?;
            self.grow(next);
            route.push(next);
        }
        Some(route)
    }

    pub fn safe_moves(&self) -> impl Iterator<Item = Place> {
        let is_safe = |exit: &&Exit| exit.is_safe(|place| self.free_from(place) > 0);
        self.lanes.exits(self.head).iter().filter(is_safe).map(|exit| exit.to)
    }
}
