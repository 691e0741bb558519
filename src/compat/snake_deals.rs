//! Snake's deals by [`Size`], which has no room for another board.

use crate::games::snake::{BoardSize, Deal, Size, Speed};

/// Eat to grow, and fill the board.
pub fn arcade(size: Size, speed: Speed, seed: u32) -> Deal {
    BoardSize::from(size).arcade(speed, seed)
}

/// Arcade with open edges.
pub fn wrap(size: Size, speed: Speed, seed: u32) -> Deal {
    BoardSize::from(size).wrap(speed, seed)
}

/// Arcade for the autopilot, with no golden apples.
pub fn watch(size: Size, speed: Speed, seed: u32) -> Deal {
    BoardSize::from(size).watch(speed, seed)
}

/// Two snakes, first to five.
pub fn versus(size: Size, speed: Speed, seed: u32) -> Deal {
    BoardSize::from(size).versus(speed, seed)
}
