//! How each game was last played, so that it is offered the same way again.

use super::entry::GameEntry;
use crate::records::{GameSetup, LastSetup, Route};
use crate::ui::context::Storage;

/// A fixed deal is no way of playing, and so is not noted.
pub fn remember_setup(storage: Storage, setup: &GameSetup) {
    if setup.seed.is_none() && setup.words.is_empty() {
        let passing = setup.mode.game.options.iter().filter(|option| option.is_progress);
        let lasting = passing.fold(setup.afresh(), |setup, option| setup.without(option));
        storage.save(setup.mode.game.id, &LastSetup(Route::Game(lasting).to_string()));
    }
}

/// The game as it was last played, or else in the mode that suits the device.
pub fn last_setup(storage: Storage, game: &GameEntry) -> GameSetup {
    let read = |LastSetup(address)| GameSetup::from_path(&address, &game.mode_specs());
    storage
        .store()
        .get_as(game.spec.id, read)
        .unwrap_or_else(|| GameSetup::new((game.first_mode)()))
}
