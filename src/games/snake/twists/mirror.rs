//! A second snake copies every move from the far side of the board. It is a reflection: it floats
//! over all else, but it eats free apples for the snake, and is as solid to it as its own body.

use super::rule::{News, Rule, Step, Stop};
use super::yard::Yard;
use crate::games::snake::{Board, Cell, Field};

pub struct Mirror;

/// Where a cell would be with the board turned half round.
pub fn reflected(board: &Board, cell: Cell) -> Cell {
    Cell::new(board.rows() - 1 - cell.row, board.columns() - 1 - cell.column)
}

impl Rule for Mirror {
    fn judge(&self, yard: &Yard, field: &Field, step: &mut Step) {
        let image = reflected(field.board(), step.enters);
        let is_met = yard.coils.layers(field, image) > u32::from(step.freed == Some(image));
        if step.stop.is_none() && (is_met || image == step.enters) {
            step.stop = Some(Stop::Reflection);
        }
    }

    fn arrive(&self, yard: &mut Yard, field: &mut Field) {
        if let Some(place) = yard.meal_at(reflected(field.board(), field.bodies[0].head().cell)) {
            yard.eat(field, place);
            yard.growth += 1;
            yard.news.push(News::ReflectionAte);
        }
    }
}
