//! Free apples stroll about, and flee from a snake that comes near. They go at half its pace and
//! freeze when it is almost on them, so they can always be caught.

use super::rule::{News, Rule};
use super::yard::Yard;
use crate::games::snake::ways::{around, gap};
use crate::games::snake::{Cell, Field};

const FREEZES_WITHIN: u32 = 2;
const FLEES_WITHIN: u32 = 6;

pub struct Runaway;

impl Rule for Runaway {
    fn rearrange(&self, yard: &mut Yard, field: &Field) {
        if field.steps % 2 == 1 {
            return;
        }
        let head = field.bodies[0].head().cell;
        for place in 0..yard.servings.len() {
            for twin in 0..yard.servings[place].fruits.len() {
                let from = yard.servings[place].fruits[twin].cell;
                if !yard.servings[place].is_caged()
                    && let Some(to) = next_cell(yard, field, from, head)
                {
                    yard.servings[place].fruits[twin].cell = to;
                    let is_startled = (FLEES_WITHIN - 1..=FLEES_WITHIN).contains(&gap(from, head));
                    yard.news.extend(is_startled.then_some(News::Bolted));
                }
            }
        }
    }
}

fn next_cell(yard: &mut Yard, field: &Field, from: Cell, head: Cell) -> Option<Cell> {
    let mut cells = yard.vacant(field, around(field.board(), from));
    // It keeps off the walls where it can, so that the chase does not end in one.
    if cells.iter().any(|&cell| yard.is_roomy(field, cell)) {
        cells.retain(|&cell| yard.is_roomy(field, cell));
    }
    match gap(from, head) {
        ..=FREEZES_WITHIN => return None,
        near if near <= FLEES_WITHIN => cells.retain(|&cell| gap(cell, head) > near),
        _ => {}
    }
    yard.random.pick(&cells)
}
