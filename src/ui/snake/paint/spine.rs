//! The line that a snake lies along. It is worked out once a step, so that a frame costs by the
//! snake's corners. Distances run back along it from the head's cell.

use std::ops::Range;

use super::point::Point;
use crate::games::snake::Body;

/// A straight part.
struct Leg {
    /// Where its distances begin.
    front: Point,
    heading: Point,
    distances: Range<f64>,
}

impl Leg {
    fn at(&self, distance: f64) -> Point {
        self.front - self.heading * (distance - self.distances.start)
    }
}

pub struct Spine {
    legs: Vec<Leg>,
    length: f64,
    has_grown: bool,
}

impl Spine {
    pub fn of(body: &Body) -> Self {
        let (mut legs, mut ahead, mut length) = (Vec::<Leg>::new(), body.head(), 0.0);
        let mut straight_on = None;
        for behind in body.segments().iter().copied().skip(1).chain(body.vacated()) {
            let (heading, distances) = (Point::step(ahead.heading), length..length + 1.0);
            length = distances.end;
            match legs.last_mut() {
                Some(leg) if straight_on == Some(ahead.heading) => leg.distances.end = length,
                _ => legs.push(Leg {
                    front: ahead.cell.into(),
                    heading,
                    distances: distances.clone(),
                }),
            }
            // Through a portal or an open edge, the one step shows on both sides.
            if behind.cell.beside(ahead.heading) != ahead.cell {
                legs.push(Leg { front: Point::from(behind.cell) + heading, heading, distances });
            }
            straight_on = Some(ahead.heading);
            ahead = behind;
        }
        Self { legs, length, has_grown: body.vacated().is_none() }
    }

    /// From the head to the tip of the tail, part of the way through a step.
    pub fn extent(&self, glide: f64) -> Range<f64> {
        1.0 - glide..if self.has_grown { self.length } else { self.length - glide }
    }

    pub fn lines(&self, distances: &Range<f64>) -> Vec<[Point; 2]> {
        let ends = |leg: &Leg| {
            let from = distances.start.max(leg.distances.start);
            [leg.at(from), leg.at(distances.end.min(leg.distances.end))]
        };
        self.legs_in(distances).iter().map(ends).collect()
    }

    /// The place at a distance, and the way that the snake goes there.
    pub fn place(&self, distance: f64) -> Option<(Point, Point)> {
        self.legs_in(&(distance..distance)).first().map(|leg| (leg.at(distance), leg.heading))
    }

    /// Every place at a distance: through a portal or an open edge, there is one on each side.
    pub fn places(&self, distance: f64) -> impl Iterator<Item = Point> {
        self.legs_in(&(distance..distance)).iter().map(move |leg| leg.at(distance))
    }

    fn legs_in(&self, distances: &Range<f64>) -> &[Leg] {
        let rest =
            &self.legs[self.legs.partition_point(|leg| leg.distances.end < distances.start)..];
        &rest[..rest.partition_point(|leg| leg.distances.start <= distances.end)]
    }
}
