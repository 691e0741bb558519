//! Which screen shows each route.

use leptos::prelude::*;

use super::badges::BadgesScreen;
use super::challenge::{ChallengeScreen, RaceScreen};
use super::chooser::ChooserScreen;
use super::class::{ClassScreen, MarkbookScreen, PrivacyScreen};
use super::components::{Lazy, NotFound, OnDemand, PageName, WholeHistory, lazy};
use super::context::use_navigator;
use super::daily::DailyScreen;
use super::home::HomeScreen;
use super::lesson::{PupilScreen, WeekScreen};
use super::linked_list::LinkedListScreen;
use super::lists::{ListsScreen, PlanScreen, ProjectorScreen};
use super::messages::{errors, t};
use super::paper::PaperScreen;
use super::play::AddressedGame;
use super::pupils::WhoScreen;
use super::replay::ReplayScreen;
use super::results::{CodesScreen, ResultsScreen};
use super::settings::SettingsScreen;
use super::snake::{EditorScreen, LevelLinkScreen, LevelsScreen, TwistsScreen};
use super::spell::{ReviewScreen, ShelvesScreen};
use super::stats::StatsScreen;
use crate::records::Route;

pub const HOME: Lazy = lazy!(home, <HomeScreen />);

#[component]
pub fn Screen() -> impl IntoView {
    let (extra, teachers) = (lazy!(extras, <ExtraScreen />), lazy!(lists, <TeachersScreen />));
    if use_navigator().screen_number() == 0 {
        return ().into_any();
    }
    let route = use_navigator().route();
    let screen = route.as_ref().map_or("not-found", Route::screen);
    let (view, title) = match route {
        Ok(Route::Home) => return view! { <OnDemand view=HOME /> }.into_any(),
        Ok(Route::Game(setup)) => return view! { <AddressedGame setup /> }.into_any(),
        Ok(Route::Daily) => (extra, t!("daily-title")),
        Ok(Route::Modes(_) | Route::Twists) => (extra, t!("modes")),
        Ok(Route::Badges) => (extra, t!("badges-title")),
        Ok(Route::Stats) => (extra, t!("stats-title")),
        Ok(Route::Settings) => (extra, t!("settings-title")),
        Ok(Route::Challenge(_) | Route::Race(_)) => (extra, t!("challenge-title")),
        Ok(Route::Replay(_)) => (extra, t!("replay")),
        Ok(Route::List(_) | Route::Week(_) | Route::Who) => {
            (lazy!(extras_lesson, <PupilsScreen />), t!("list-title"))
        }
        Err(_) => (extra, t!("not-found-title")),
        Ok(
            Route::Lists
            | Route::Results
            | Route::Report(_)
            | Route::HandIn
            | Route::Class
            | Route::Markbook
            | Route::Privacy
            | Route::Plan(_)
            | Route::Worksheet(_)
            | Route::Projector(_),
        ) => (teachers, t!("home-teachers")),
        Ok(Route::Spelling(_) | Route::Review) => (extra, t!("spell")),
        Ok(Route::Levels) => (lazy!(modes, <LevelsScreen />), t!("snake-levels-title")),
        Ok(Route::Level(_)) => (lazy!(twists, <LevelLinkScreen />), t!("snake")),
        Ok(Route::Editor) => (lazy!(twists_editor, <EditorScreen />), t!("snake")),
        Ok(Route::LinkedList) => (lazy!(modes, <LinkedListScreen />), t!("linked-list-title")),
    };
    view! { <OnDemand view page=PageName { screen, title } /> }.into_any()
}

/// The screens whose code comes with the end of a game.
#[component]
fn ExtraScreen() -> impl IntoView {
    Some(match use_navigator().route() {
        Ok(Route::Daily) => view! { <DailyScreen /> }.into_any(),
        Ok(Route::Modes(game_id)) => view! { <ChooserScreen game_id /> }.into_any(),
        Ok(Route::Twists) => view! { <TwistsScreen /> }.into_any(),
        Ok(Route::Badges) => view! { <BadgesScreen /> }.into_any(),
        Ok(Route::Stats) => view! { <StatsScreen /> }.into_any(),
        Ok(Route::Settings) => view! { <SettingsScreen /> }.into_any(),
        Ok(Route::Challenge(token)) => view! { <ChallengeScreen token /> }.into_any(),
        Ok(Route::Race(id)) => {
            view! { <WholeHistory><RaceScreen id=id.clone() /></WholeHistory> }.into_any()
        }
        Ok(Route::Replay(id)) => {
            view! { <WholeHistory><ReplayScreen id=id.clone() /></WholeHistory> }.into_any()
        }
        Ok(Route::Spelling(id)) => view! { <ShelvesScreen id /> }.into_any(),
        Ok(Route::Review) => view! { <ReviewScreen /> }.into_any(),
        Err(error) => view! { <NotFound message=errors::route(&error) /> }.into_any(),
        Ok(_) => return None,
    })
}

#[component]
fn PupilsScreen() -> impl IntoView {
    Some(match use_navigator().route().ok()? {
        Route::List(token) => view! { <PupilScreen token /> }.into_any(),
        Route::Week(path) => view! { <WeekScreen path /> }.into_any(),
        Route::Who => view! { <WhoScreen /> }.into_any(),
        _ => return None,
    })
}

#[component]
fn TeachersScreen() -> impl IntoView {
    Some(match use_navigator().route().ok()? {
        Route::Lists => view! { <ListsScreen /> }.into_any(),
        Route::Results => view! { <ResultsScreen token=String::new() /> }.into_any(),
        Route::Report(token) => view! { <ResultsScreen token /> }.into_any(),
        Route::HandIn => view! { <CodesScreen /> }.into_any(),
        Route::Class => view! { <ClassScreen /> }.into_any(),
        Route::Markbook => view! { <MarkbookScreen /> }.into_any(),
        Route::Privacy => view! { <PrivacyScreen /> }.into_any(),
        Route::Plan(id) => view! { <PlanScreen id /> }.into_any(),
        Route::Worksheet(path) => view! { <PaperScreen path /> }.into_any(),
        Route::Projector(path) => view! { <ProjectorScreen path /> }.into_any(),
        _ => return None,
    })
}
