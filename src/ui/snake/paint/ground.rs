//! The squares, walls and portals.

use crate::games::snake::Board;

use super::brush::Brush;
use super::point::Point;

pub fn paint(brush: &Brush, board: &Board) {
    let palette = &brush.palette;
    for cell in board.cells() {
        if board.is_wall(cell) {
            brush.square(cell.into(), 1.0, &palette.wall[0]);
            brush.square(Point::from(cell) + brush.upright(0.0, -0.04), 0.8, &palette.wall[1]);
        } else {
            brush.square(
                cell.into(),
                1.0,
                &palette.squares[usize::from((cell.row ^ cell.column) & 1)],
            );
            // Stars, sand or frost, scattered by the cell's numbers so that they never move.
            let scatter = (u32::from(cell.row) * 37 + u32::from(cell.column) * 11).pow(2) % 23;
            if scatter < 5 {
                let off = f64::from(scatter) * 0.12 - 0.24;
                let speck = Point::from(cell) + Point { x: off, y: 0.2 - off.abs() * 1.6 };
                brush.disc(speck, 0.045, &palette.specks);
            }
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
                brush.disc(
                    middle + brush.upright(f64::from(2 * dot + 1 - dots) * 0.09, 0.0),
                    0.07,
                    "#fff",
                );
            }
        }
    }
}
