//! What a twist may do, and when.

use super::yard::{Obstacle, Yard};
use super::{
    Twist, boxes, dark, flip, gaps, keys, mirror, peaceful, poison, portals, raised_walls, runaway,
    statues,
};
use crate::games::snake::{Cell, Field};

/// In the order of a step. A rule keeps no state of its own.
pub trait Rule {
    /// Changes a step that is about to be made.
    fn judge(&self, _yard: &Yard, _field: &Field, _step: &mut Step) {}

    /// The head has come to a new cell.
    fn arrive(&self, _yard: &mut Yard, _field: &mut Field) {}

    /// Something was eaten.
    fn digest(&self, _yard: &mut Yard, _field: &mut Field) {}

    /// The snake is where it will stay, so things may now move or appear.
    fn rearrange(&self, _yard: &mut Yard, _field: &Field) {}

    /// Adds to a new apple, which is the yard's last. Without room for it, the apple goes without.
    fn garnish(&self, _yard: &mut Yard, _field: &Field) {}

    /// Mends whatever all of that has spoilt.
    fn tidy(&self, _yard: &mut Yard, _field: &Field) {}
}

impl Twist {
    pub(super) fn rule(self) -> &'static dyn Rule {
        match self {
            Self::Walls => &raised_walls::RaisedWalls,
            Self::Portals => &portals::Portals,
            Self::Flip => &flip::Flip,
            Self::Runaway => &runaway::Runaway,
            Self::Keys => &keys::Keys,
            Self::Boxes => &boxes::Boxes,
            Self::Poison => &poison::Poison,
            Self::Statues => &statues::Statues,
            Self::Dark => &dark::Dark,
            Self::Mirror => &mirror::Mirror,
            Self::Gaps => &gaps::Gaps,
            Self::Peaceful => &peaceful::Peaceful,
        }
    }
}

/// What a step one way would come to.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The cell that the head goes into, or its own if there is none.
    pub enters: Cell,
    /// Where it comes out.
    pub lands: Cell,
    /// The place of the serving that it eats.
    pub meal: Option<usize>,
    pub stop: Option<Stop>,
    pub is_deadly: bool,
    /// The tail's cell, if the tail leaves it.
    pub freed: Option<Cell>,
}

/// What is in a step's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// An edge, or one of the board's own walls.
    Board,
    Obstacle(Obstacle),
    Body,
    Reflection,
}

/// Something that a twist did in the last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    WallRaised(Cell),
    Jumped,
    Flipped,
    Bolted,
    KeyTaken,
    Pushed,
    Delivered,
    BoxBroke,
    Poisoned,
    Petrified,
    Flared,
    ReflectionAte,
    Crossed,
    Bumped,
}

impl News {
    /// For how many steps the snake then rests, so that the player can find it again.
    pub(super) fn rest(self) -> u32 {
        match self {
            Self::Flipped => 3,
            Self::Jumped | Self::Poisoned => 2,
            _ => 0,
        }
    }
}
