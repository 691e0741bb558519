//! Twelve twists, any of them together. Each is a [`Rule`](rule::Rule) in a file of its own, which
//! acts on the [`Yard`]. The yard alone decides where a thing may go, and so keeps every mix fair.

mod boxes;
mod dark;
mod errands;
mod flip;
mod gaps;
mod keys;
mod mirror;
mod outlook;
mod peaceful;
mod placing;
mod poison;
mod portals;
mod raised_walls;
mod rule;
mod runaway;
mod statues;
mod steps;
#[cfg(test)]
mod tests;
mod twist;
mod yard;

pub use errands::Errand;
pub use gaps::is_gap;
pub use mirror::reflected;
pub use outlook::{Run, Sight};
pub use rule::{News, Stop};
pub use twist::{AT_ONCE, Terms, Twist, Twists};
pub use yard::{Obstacle, Serving, Yard};

use super::variant::{Variant, VariantDeal};

/// Snake with twists, or with several apples at once.
pub type Twisted = Variant<Yard>;
pub type TwistedDeal = VariantDeal<Terms>;
