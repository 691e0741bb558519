//! The one list of the games, in the order of the home page. Home, the routes, the menus, the
//! dailies, the stats and the cutting of the code all follow from it.

use super::play::{Catalogue, GameDetails};
use super::{hangman, scramble, snake, spell};
use crate::games::ModeSpec;

macro_rules! games {
    ($($game:ident),+) => {
        pub const CATALOGUE: Catalogue = Catalogue(&[$(&$game::GAME),+]);
        pub const DETAILS: &[&GameDetails] = &[$(&$game::DETAILS),+];
    };
}

games!(hangman, snake, scramble, spell);

pub fn details_of(mode: &ModeSpec) -> &'static GameDetails {
    let details = DETAILS.iter().find(|details| details.game.spec == mode.game);
    details.expect("setups are made only from the catalogue's modes")
}
