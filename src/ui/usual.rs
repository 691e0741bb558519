//! How each game was last played, so that it is offered the same way again.

use recess::games::snake;
use recess::records::{Address, Mode, Setup};

use crate::browser::storage::store;
use crate::browser::{compose, page};

/// Notes how a game was last played, for the home page to offer again.
pub fn remember(setup: &Setup) {
    if setup.seed.is_none() && setup.words.is_empty() {
        let address = Address::Game(Setup { level: None, ..setup.afresh() });
        let _ = store().write(&format!("last:{}", setup.mode.game_id()), &address.to_string());
    }
}

/// How to offer a game: as it was last played, or else in the mode that suits the device.
pub fn usual_setup(classic: Mode) -> Setup {
    let last = store().read(&format!("last:{}", classic.game_id()), |text| {
        match Address::parse(text, compose) {
            Ok(Address::Game(setup)) => Some(setup),
            _ => None,
        }
    });
    last.unwrap_or_else(|| match classic {
        Mode::Snake(_) if is_small_touch_screen() => Setup::new(Mode::Snake(snake::Mode::Arcade)),
        _ => Setup::new(classic),
    })
}

/// Classic Snake's 50 columns are too fine for one of these.
pub fn is_small_touch_screen() -> bool {
    page::matches_media(
        "(pointer: coarse) and (max-width: 600px), (pointer: coarse) and (max-height: 600px)",
    )
}
