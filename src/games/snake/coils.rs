//! A lone snake that may lie over itself, shrink and turn round, each at a cost that does not grow
//! with its length.

use super::{Cell, Field, Segment};
use crate::linked_list::LinkedList;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coils {
    /// How many segments lie on each cell.
    layers: Vec<u32>,
    /// The snake from its tail to its neck, as it would be if it were going the other way. Turning
    /// round is then a swap of two lists.
    backwards: LinkedList<Segment>,
}

impl Coils {
    /// For a snake that lies straight.
    pub fn of(field: &Field) -> Self {
        let mut coils = Self { layers: vec![0; field.board().area()], ..Self::default() };
        for (place, &segment) in field.bodies[0].segments.iter().enumerate() {
            coils.layers[field.board().index(segment.cell)] += 1;
            if place > 0 {
                coils
                    .backwards
                    .push_head(Segment { heading: segment.heading.opposite(), ..segment });
            }
        }
        coils
    }

    pub fn layers(&self, field: &Field, cell: Cell) -> u32 {
        self.layers[field.board().index(cell)]
    }

    /// Moves the head to a cell, which counts as a step.
    pub fn slither(&mut self, field: &mut Field, cell: Cell, grows: bool) {
        let body = &mut field.bodies[0];
        let neck = Segment { cell: body.head().cell, heading: body.next_heading().opposite() };
        body.slither(cell, grows);
        let vacated = body.vacated;
        self.backwards.push_tail(neck);
        self.add_layers(field, cell, 1);
        if let Some(tail) = vacated {
            self.lift(field, tail);
        }
        field.steps += 1;
    }

    /// Takes the last segment off, unless that would leave fewer than so many.
    pub fn shed(&mut self, field: &mut Field, fewest: usize) -> bool {
        let body = &mut field.bodies[0];
        let tail =
            (body.segments.len() > fewest.max(1)).then(|| body.segments.pop_tail()).flatten();
        body.vacated = tail.or(body.vacated);
        tail.inspect(|&tail| self.lift(field, tail)).is_some()
    }

    /// Makes the tail the head.
    pub fn turn_round(&mut self, field: &mut Field) {
        let body = &mut field.bodies[0];
        let head = body.head();
        self.backwards.push_tail(Segment { heading: head.heading.opposite(), ..head });
        std::mem::swap(&mut self.backwards, &mut body.segments);
        self.backwards.pop_tail();
        body.forget_turns();
        body.vacated = None;
    }

    fn lift(&mut self, field: &mut Field, tail: Segment) {
        self.backwards.pop_head();
        self.add_layers(field, tail.cell, -1);
    }

    fn add_layers(&mut self, field: &mut Field, cell: Cell, layers: i32) {
        let index = field.board().index(cell);
        self.layers[index] = self.layers[index].saturating_add_signed(layers);
        field.is_occupied[index] = self.layers[index] > 0;
    }
}
