//! How each game was last played, so that it is offered the same way again or gone on with.

use super::entry::GameEntry;
use crate::browser::page;
use crate::games::ModeSpec;
use crate::games::options::LANGUAGE;
use crate::records::{GameSetup, LastBegun, LastSetup, Launch, Moment, Route, SavedGame};
use crate::ui::context::Storage;

/// A fixed deal is no way of playing, and so is not noted.
pub fn remember_setup(storage: Storage, setup: &GameSetup) {
    if setup.seed.is_none() && setup.words.is_empty() {
        let passing = setup.mode.game.options.iter().filter(|option| option.is_progress);
        let lasting = passing.fold(setup.afresh(), |setup, option| setup.without(option));
        // A full language is the player's setting, which holds for every game.
        let follows_setting = setup.language().is_full() && !setup.has_pictures();
        let lasting = if follows_setting { lasting.without(&LANGUAGE) } else { lasting };
        storage.save(setup.mode.game.id, &LastSetup(Route::Game(lasting).to_string()));
    }
}

/// The game as it was last played, or else as it suits the device.
pub fn last_setup(storage: Storage, game: &GameEntry) -> GameSetup {
    let read = |LastSetup(address)| GameSetup::from_path(&address, &game.mode_specs());
    storage.store().get_as(game.spec.id, read).unwrap_or_else(|| first_setup(game))
}

/// One of a game's modes, with whichever of its options were last chosen.
pub fn setup_in_mode(storage: Storage, game: &GameEntry, mode: &'static ModeSpec) -> GameSetup {
    let (first, last) = (first_setup(game), last_setup(storage, game));
    let taken = game.spec.options.iter().filter(|option| mode.takes(option));
    taken
        .fold(GameSetup::new(mode), |setup, option| {
            match last.option(option).or(first.option(option)) {
                Some(id) => setup.with(option, id),
                None => setup,
            }
        })
        .afresh()
}

pub fn first_setup(game: &GameEntry) -> GameSetup {
    let path = if page::is_touch_screen() { game.by_touch } else { game.spec.id };
    GameSetup::from_path(path, &game.mode_specs()).expect("a game knows its own address")
}

/// Notes that play has begun. Home has no way back to a link's game, and another to a daily.
pub fn remember_begun(storage: Storage, launch: &Launch, began: Moment) {
    let is_offered = launch.is_dealt() && !launch.setup.mode.is_daily;
    let (game, path) = (launch.setup.mode.game.id, is_offered.then(|| launch.setup.path()));
    if is_offered || !storage.store().has::<LastBegun>(game) {
        storage.save(game, &LastBegun { began: began.millis, path: path.unwrap_or_default() });
    }
}

/// The game that was last begun, if it is still under way.
pub fn game_in_progress(storage: Storage, game: &GameEntry) -> Option<GameSetup> {
    let LastBegun { began, path } = storage.store().get(game.spec.id)?;
    let launch = Launch::from(GameSetup::from_path(&path, &game.mode_specs())?);
    (SavedGame::load(storage.store(), &launch)?.began.millis == began).then_some(launch.setup)
}
