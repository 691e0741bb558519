//! The ways to leave a game for another.

use leptos::prelude::*;

use super::entry::{GameEntry, use_catalogue};
use super::last_setup::last_setup;
use super::persistence::SaverHandle;
use super::state::{Play, use_play};
use crate::records::{Launch, Route, SavedGame};
use crate::ui::components::{Button, LinkButton};
use crate::ui::context::{Navigator, Storage, use_navigator, use_storage};
use crate::ui::messages::t;

#[derive(Clone, Copy)]
pub struct Restart {
    game: &'static GameEntry,
    play: Play,
    saver: SaverHandle,
    navigator: Navigator,
    storage: Storage,
}

pub fn use_restart() -> Restart {
    let play = use_play();
    Restart {
        game: use_catalogue().game(play.launch().setup.mode),
        play,
        saver: expect_context(),
        navigator: use_navigator(),
        storage: use_storage(),
    }
}

impl Restart {
    /// Starts a new game of the same kind or, after a daily, of the kind last played.
    pub fn new_game(self) {
        self.start_over(&self.next_game());
    }

    /// Opens a game, without any ending that was kept of it.
    pub fn start_over(self, next: &Launch) {
        if SavedGame::is_finished(self.storage.store(), next) {
            SavedGame::discard(self.storage.store(), next);
        }
        self.navigator.go(next.route.clone());
    }

    pub fn give_up_for_new_game(self) {
        self.give_up_for(&self.next_game());
    }

    /// Opens a game, first giving this one up if that would otherwise resume it.
    pub fn give_up_for(self, next: &Launch) {
        if next.slot_id() == self.play.launch().slot_id() {
            self.saver.get_value().give_up();
        }
        self.start_over(next);
    }

    fn next_game(self) -> Launch {
        let (launch, setup) = (self.play.launch(), &self.play.launch().setup);
        if let Route::Level(_) = launch.route {
            return Launch::clone(&launch);
        }
        if setup.mode.is_daily { last_setup(self.storage, self.game) } else { setup.afresh() }
            .into()
    }
}

/// Offers the same deal again where it is fixed, save in a daily, which is played once. Otherwise
/// it leads to the game's other modes.
#[component]
pub fn SameDealOrModes(label: String, #[prop(into)] on_same_deal: Callback<()>) -> impl IntoView {
    let launch = use_play().launch();
    if launch.has_fixed_deal() && launch.puzzle_day().is_none() {
        return view! { <Button label on_press=on_same_deal /> }.into_any();
    }
    let to = Route::Modes(launch.setup.mode.game.id.into());
    view! { <LinkButton to label=t!("modes") /> }.into_any()
}
