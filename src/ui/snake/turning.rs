//! Whether the board is drawn a quarter turn clockwise, to suit the screen. The deal never turns,
//! so a challenge is the same game on a phone and a laptop.

use crate::browser::page;
use crate::games::snake::{Board, Direction};

/// About what the bar and the tally take of the window, in CSS pixels.
const SURROUND: [f64; 2] = [16.0, 100.0];
/// How much larger the cells must become for a turn to be worth it.
const LEAST_GAIN: f64 = 1.15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Turning {
    pub is_turned: bool,
}

impl Turning {
    /// It goes by the window and not the board's own room, which changes as cards come and go.
    pub fn now(board: &Board) -> Self {
        let [width, height] = page::size();
        let cell = |[across, down]: [u8; 2]| {
            ((width - SURROUND[0]) / f64::from(across))
                .min((height - SURROUND[1]) / f64::from(down))
        };
        let (columns, rows) = (board.columns(), board.rows());
        Self { is_turned: cell([rows, columns]) > LEAST_GAIN * cell([columns, rows]).max(0.0) }
    }

    /// The columns and rows that are seen.
    pub fn size(self, board: &Board) -> [u8; 2] {
        if self.is_turned {
            [board.rows(), board.columns()]
        } else {
            [board.columns(), board.rows()]
        }
    }

    pub fn on_screen(self, on_board: Direction) -> Direction {
        on_board.turned(self.is_turned.into())
    }

    pub fn on_board(self, on_screen: Direction) -> Direction {
        on_screen.turned(if self.is_turned { 3 } else { 0 })
    }
}
