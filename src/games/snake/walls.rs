//! The walls of the classic boards and of the daily mazes.

use std::ops::RangeInclusive;

use super::Board;

/// Rows and columns of a wall in the top left quarter; the other quarters mirror it.
pub(super) type Wall = (RangeInclusive<u8>, RangeInclusive<u8>);

pub(super) const NORMAL_WALLS: [Wall; 2] = [(8..=8, 9..=18), (8..=13, 9..=9)];
pub(super) const HARD_WALLS: [Wall; 4] =
    [(6..=6, 7..=20), (6..=12, 7..=7), (13..=13, 15..=22), (17..=19, 4..=4)];

/// A daily's maze has one of each of these. Past dailies depend on them, so they never change.
pub(super) const DAILY_CORNERS: [&[Wall]; 7] = [
    &[(2..=2, 2..=4), (2..=4, 2..=2)],
    &[(2..=3, 2..=3)],
    &[(3..=3, 2..=4), (2..=4, 3..=3)],
    &[(2..=5, 3..=3)],
    &[(4..=4, 0..=3)],
    &[(2..=2, 2..=2), (5..=5, 4..=4)],
    &[(4..=4, 2..=4), (2..=4, 4..=4)],
];
pub(super) const DAILY_MIDDLES: [&[Wall]; 6] = [
    &[(0..=3, 8..=8)],
    &[(4..=5, 8..=8)],
    &[(2..=2, 7..=8)],
    &[(5..=5, 7..=8), (3..=5, 8..=8)],
    &[(2..=4, 7..=7)],
    &[(2..=2, 8..=8), (5..=5, 7..=7)],
];

pub(super) fn build_mirrored(board: &mut Board, walls: &[Wall]) {
    for cell in board.cells() {
        let row = cell.row.min(board.rows() - 1 - cell.row);
        let column = cell.column.min(board.columns() - 1 - cell.column);
        if walls.iter().any(|(rows, columns)| rows.contains(&row) && columns.contains(&column)) {
            board.build_wall(cell);
        }
    }
}
