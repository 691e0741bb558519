//! From a game's address to its mode's screen.

use leptos::prelude::*;

use super::ending::ResultVerdict;
use super::entry::use_catalogue;
use super::extras::Extras;
use super::given_up::GivenUp;
use super::language::{InLanguage, needs_language};
use super::last_setup::remember_setup;
use super::launch::{provide_launch, use_launch};
use crate::browser::{calendar, fetch};
use crate::games::Stretch;
use crate::records::{Day, GameSetup, Launch};
use crate::ui::components::{NotFound, OnDemand, PageName, Unasked, lazy};
use crate::ui::context::{use_settings, use_storage};
use crate::ui::messages::{dates, t};

pub const USUAL_EXTRAS: Extras = Extras {
    result_actions: lazy!(extras, <ResultVerdict />),
    standings: None,
    writing: None,
    picture: None,
};

/// The game that an address sets up.
#[component]
pub fn AddressedGame(setup: GameSetup) -> impl IntoView {
    let (storage, now) = (use_storage(), calendar::now());
    let setup = setup.or_in_language(use_settings().words_language());
    let launch = match (setup.mode.is_daily, setup.date) {
        (true, Some(date)) if date > now.day => {
            provide_context(date);
            let view = lazy!(extras, <NotOutYet date=expect_context() />);
            return view! { <OnDemand view /> }.into_any();
        }
        (true, Some(date)) => Launch::daily(&setup, date),
        (true, None) => Launch::current_daily(&setup, storage.store(), now),
        (false, _) => {
            remember_setup(storage, &setup);
            let avoids_clocks = use_settings().get_untracked().stretch == Stretch::Endless;
            let without_clock = use_catalogue().mode(setup.mode).without_clock;
            if avoids_clocks { without_clock(setup) } else { setup }.into()
        }
    };
    view! { <GameScreen launch /> }.into_any()
}

#[component]
pub fn NotOutYet(date: Day) -> impl IntoView {
    let (date, today) = (dates::short(date), dates::short(calendar::now().day));
    view! { <NotFound message=t!("daily-not-out", date = date, today = today) /> }
}

/// Fetches a mode's code and its words together, and shows its screen.
#[component]
pub fn GameScreen(launch: Launch, #[prop(default = USUAL_EXTRAS)] extras: Extras) -> impl IntoView {
    let mode = use_catalogue().mode(launch.setup.mode);
    let mut view = lazy!(languages, <ScreenInLanguage />);
    if !needs_language(&launch) {
        view = mode.screen;
        if let Some(pack) = (mode.answers)(&launch) {
            fetch::ahead(&pack);
        }
    }
    provide_launch(launch, extras);
    let given_up =
        use_storage().can_undo().then(|| view! { <Unasked view=lazy!(extras, <GivenUp />) /> });
    view! {
        <OnDemand view page=game_page() />
        {given_up}
    }
}

#[component]
fn ScreenInLanguage() -> impl IntoView {
    view! { <InLanguage view=use_catalogue().mode(use_launch().setup.mode).screen page=game_page() /> }
}

/// The page on which the game being opened waits for anything that it needs.
pub fn game_page() -> PageName {
    let game = use_catalogue().game(use_launch().setup.mode);
    PageName { screen: game.spec.id, title: (game.name)() }
}
