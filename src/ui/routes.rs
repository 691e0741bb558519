//! Which screen shows each route.

use leptos::prelude::*;

use super::challenge::{ChallengeScreen, RaceScreen};
use super::components::{Lazy, NotFound, OnDemand, PageName, lazy};
use super::daily::DailyScreen;
use super::home::HomeScreen;
use super::linked_list::LinkedListScreen;
use super::lists::{ListsScreen, ProjectorScreen, PupilScreen, ResultsScreen, WorksheetScreen};
use super::messages::{errors, t};
use super::play::AddressedGame;
use super::replay::ReplayScreen;
use super::settings::SettingsScreen;
use super::stats::StatsScreen;
use crate::records::{Route, RouteError};

#[component]
pub fn Screen(route: Result<Route, RouteError>) -> impl IntoView {
    let route = match route {
        Ok(route) => route,
        Err(error) => {
            provide_context(error);
            let view = lazy!(extras, <NotFound message=errors::route(&expect_context()) />);
            let page = PageName { screen: "not-found", title: t!("not-found-title") };
            return view! { <OnDemand view page /> }.into_any();
        }
    };
    let screen = route.screen();
    let page = move |title, view: Lazy| {
        view! { <OnDemand view page=PageName { screen, title } /> }.into_any()
    };
    let page_of = move |title, input, view: Lazy<String>| {
        view! { <OnDemand view input page=PageName { screen, title } /> }.into_any()
    };
    let results = lazy!(lists, |token: String| <ResultsScreen token />);
    match route {
        // Most visits start at home, so it waits for nothing.
        Route::Home => view! { <HomeScreen /> }.into_any(),
        Route::Game(setup) => view! { <AddressedGame setup /> }.into_any(),
        Route::Daily => page(t!("daily-title"), lazy!(extras, <DailyScreen />)),
        Route::Stats => page(t!("stats-title"), lazy!(extras, <StatsScreen />)),
        Route::Settings => page(t!("settings-title"), lazy!(extras, <SettingsScreen />)),
        Route::Lists => page(t!("lists-title"), lazy!(lists, <ListsScreen />)),
        Route::LinkedList => {
            page(t!("linked-list-title"), lazy!(snake_modes, <LinkedListScreen />))
        }
        Route::Results => page_of(t!("results-title"), String::new(), results),
        Route::Report(token) => page_of(t!("results-title"), token, results),
        Route::Challenge(token) => page_of(
            t!("challenge-title"),
            token,
            lazy!(extras, |token: String| <ChallengeScreen token />),
        ),
        Route::Race(id) => {
            page_of(t!("race-title"), id, lazy!(extras, |id: String| <RaceScreen id />))
        }
        Route::Replay(id) => {
            page_of(t!("replay"), id, lazy!(extras, |id: String| <ReplayScreen id />))
        }
        Route::List(token) => {
            page_of(t!("list-title"), token, lazy!(extras, |token: String| <PupilScreen token />))
        }
        Route::Worksheet(id) => {
            page_of(t!("worksheet"), id, lazy!(lists, |id: String| <WorksheetScreen id />))
        }
        Route::Projector(path) => page_of(
            t!("on-the-projector"),
            path,
            lazy!(lists, |path: String| <ProjectorScreen path />),
        ),
    }
}
