//! Each meal raises a wall that touches no other, while there is room for one.

use super::rule::{News, Rule};
use super::yard::{Obstacle, Yard};
use crate::games::snake::{Cell, Direction, Field};

pub struct RaisedWalls;

impl Rule for RaisedWalls {
    fn rearrange(&self, yard: &mut Yard, field: &Field) {
        if field.just_eaten.is_empty() {
            return;
        }
        let is_solid = |cell: Cell| {
            field.board().is_wall(cell)
                || field.board().contains(cell) && yard.obstacle(cell).is_some()
        };
        let stands_apart = |&cell: &Cell| {
            let touches = |way: Direction| {
                is_solid(cell.beside(way)) || is_solid(cell.beside(way).beside(way.turned(1)))
            };
            !Direction::ALL.into_iter().any(touches)
        };
        let cells = yard.vacant(field, field.board().cells().filter(stands_apart));
        let wall = yard.block_any(field, cells, Obstacle::Wall);
        yard.news.extend(wall.map(News::WallRaised));
    }
}
