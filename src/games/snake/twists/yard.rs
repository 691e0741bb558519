//! All that twists put on a board.

use super::rule::News;
use super::{Terms, Twist};
use crate::games::Random;
use crate::games::snake::coils::Coils;
use crate::games::snake::ways::Grid;
use crate::games::snake::{Apple, Cell, Field};

/// Something solid that was not dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    /// Part of the statue with this number.
    Stone(u32),
    /// Around an apple that is not yet free.
    Cage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fruit {
    pub cell: Cell,
    /// Where it lay before the last step.
    pub was: Cell,
}

/// A box, and where it must go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub at: Cell,
    pub goal: Cell,
}

/// An apple, with all that goes with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Serving {
    /// One, or two that are a portal.
    pub fruits: Vec<Fruit>,
    pub key: Option<Cell>,
    pub delivery: Option<Delivery>,
    /// The step on which it appeared.
    pub born: u32,
    /// Tells its parts from those of the others that are out. From 0.
    pub badge: usize,
}

impl Serving {
    pub fn is_caged(&self) -> bool {
        self.key.is_some() || self.delivery.is_some()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.fruits.iter().map(|fruit| fruit.cell)
    }

    pub(super) fn apples(&self) -> impl Iterator<Item = Apple> {
        self.cells().map(|cell| Apple { cell, is_golden: false, born: self.born, life: None })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Yard {
    pub terms: Terms,
    pub servings: Vec<Serving>,
    /// The oldest first.
    pub toadstools: Vec<Cell>,
    pub news: Vec<News>,
    /// The steps in a row that a peaceful snake could not make.
    pub bumps: u32,
    pub(super) coils: Coils,
    pub(super) obstacles: Grid<Option<Obstacle>>,
    /// The cells that the snake can reach and leave. No obstacle may take away any but its own.
    pub(super) is_thoroughfare: Grid<bool>,
    /// Whether those or a box have moved since the boxes' ways were last searched.
    pub(super) has_shifted: bool,
    /// The segments that the snake has earned and not yet grown.
    pub(super) growth: u32,
    pub(super) statues: u32,
    /// The cells of the latest statue that the tail has yet to leave.
    pub(super) stones_to_lay: usize,
    /// The step of the last meal.
    pub(super) fed_on: u32,
    pub(super) random: Random,
}

impl Yard {
    pub(super) fn empty(terms: Terms) -> Self {
        Self {
            terms,
            servings: Vec::new(),
            toadstools: Vec::new(),
            news: Vec::new(),
            bumps: 0,
            coils: Coils::default(),
            obstacles: Grid::default(),
            is_thoroughfare: Grid::default(),
            has_shifted: false,
            growth: 0,
            statues: 0,
            stones_to_lay: 0,
            fed_on: 0,
            random: Random::new(0),
        }
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.terms.twists.has(twist)
    }

    pub fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        self.obstacles.at(cell)
    }

    /// The cell of every apple, key, box, goal and toadstool.
    pub(super) fn things(&self) -> impl Iterator<Item = Cell> {
        let parts = self.servings.iter().flat_map(|serving| {
            let delivery = serving.delivery.into_iter().flat_map(|it| [it.at, it.goal]);
            serving.cells().chain(serving.key).chain(delivery)
        });
        parts.chain(self.toadstools.iter().copied())
    }

    /// The place of the serving that has a free apple here.
    pub(super) fn meal_at(&self, cell: Cell) -> Option<usize> {
        self.servings.iter().position(|it| !it.is_caged() && it.cells().any(|own| own == cell))
    }

    pub(super) fn eat(&mut self, field: &mut Field, place: usize) {
        let serving = self.servings.remove(place);
        field.just_eaten.extend(serving.apples());
        field.points += crate::games::snake::field::APPLE_POINTS;
        field.meals += 1;
        self.fed_on = field.steps;
    }
}
