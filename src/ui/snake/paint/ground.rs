//! The squares, walls and portals.

use crate::games::snake::Board;

use super::brush::{Brush, Point};

pub fn paint(brush: &Brush, board: &Board) {
    let palette = &brush.palette;
    for cell in board.cells() {
        if board.is_wall(cell) {
            brush.square(cell.into(), 1.0, &palette.wall[0]);
            brush.square(Point::from(cell).by(0.0, -0.04), 0.8, &palette.wall[1]);
        } else {
            brush.square(
                cell.into(),
                1.0,
                &palette.squares[usize::from((cell.row ^ cell.column) & 1)],
            );
        }
    }
}

/// Painted over the snakes, which so seem to dive in. Twins share a colour and a count of dots.
pub fn paint_portals(brush: &Brush, board: &Board) {
    for ((pair, colour), dots) in board.portals.iter().zip(&brush.palette.portals).zip(1..) {
        for middle in pair.map(Point::from) {
            brush.disc(middle, 0.58, colour);
            brush.disc(middle, 0.42, "#1d1633");
            for dot in 0..dots {
                brush.disc(middle.by(f64::from(2 * dot + 1 - dots) * 0.09, 0.0), 0.07, "#fff");
            }
        }
    }
}
