//! The one list of the games, in the order of the home page. Home, the routes, the menus, the
//! dailies, the stats and the cutting of the code all follow from it.

use super::play::Catalogue;

pub const CATALOGUE: Catalogue =
    Catalogue(&[&super::hangman::GAME, &super::snake::GAME, &super::scramble::GAME]);
