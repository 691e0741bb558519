use std::ops::{Add, Mul, Sub};

use crate::games::snake::{Cell, Direction};

/// A place on the board, or the step from one place to another.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl From<Cell> for Point {
    /// The middle of the cell.
    fn from(cell: Cell) -> Self {
        Self { x: f64::from(cell.column) + 0.5, y: f64::from(cell.row) + 0.5 }
    }
}

impl Point {
    pub fn step(direction: Direction) -> Self {
        let (down, across) = direction.offset();
        Self { x: across.into(), y: down.into() }
    }

    pub fn length(self) -> f64 {
        self.along(self).sqrt()
    }

    /// The same way, one cell long. No way at all stays so.
    pub fn unit(self) -> Self {
        self * self.length().max(f64::EPSILON).recip()
    }

    /// How far it goes in the way of a unit step.
    pub fn along(self, way: Self) -> f64 {
        self.x * way.x + self.y * way.y
    }

    /// A quarter turn clockwise.
    pub fn sideways(self) -> Self {
        Self { x: -self.y, y: self.x }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self { x: self.x * times, y: self.y * times }
    }
}
