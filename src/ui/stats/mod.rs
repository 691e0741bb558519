//! Leaderboards, history and the player's own data.

mod charts;
mod data;
mod history;
mod import;
mod leaderboard;
mod result_row;
mod spreadsheet;

use std::cell::LazyCell;
use std::sync::Arc;

use leptos::prelude::*;

use self::charts::PlayCalendar;
use self::data::YourData;
use self::history::HistoryList;
use self::leaderboard::Leaderboards;
use super::components::{
    ButtonKind, Figure, Figures, LinkButton, Menu, Page, Remount, Section, WholeHistory,
};
use super::context::{use_changes, use_storage};
use super::messages::{number, t};
use crate::browser::{calendar, intl};
use crate::games::Outcome;
use crate::records::{Finished, History, Route, Streak};

#[component]
pub fn StatsScreen() -> impl IntoView {
    let (storage, changes) = (use_storage(), use_changes::<Finished>());
    let (name, board) = (RwSignal::new(String::new()), RwSignal::new(None));
    view! {
        <Page screen="stats" title=t!("stats-title")>
            <WholeHistory>
                <Remount key=move || changes.get()>
                    <Results history=Arc::new(storage.history()) name board />
                </Remount>
            </WholeHistory>
            <Section class="data" heading=t!("data-title")>
                <YourData />
            </Section>
        </Page>
    }
}

/// The figures, with the choice of whose they are where several people have played.
#[component]
fn Results(
    history: Arc<History>,
    name: RwSignal<String>,
    board: RwSignal<Option<String>>,
) -> impl IntoView {
    if history.0.is_empty() {
        return view! { <NoGames /> }.into_any();
    }
    let mut answers = vec![(String::new(), t!("stats-everyone"))];
    let (mut players, order) = (history.players(), LazyCell::new(intl::name_order));
    players.sort_by(|one, other| order(one.or(""), other.or("")));
    answers.extend(players.iter().map(|player| (player.or("").into(), player.or("").into())));
    let names: Vec<String> = answers.iter().map(|(name, _)| name.clone()).collect();
    if !names.contains(&name.read_untracked()) {
        name.set(String::new());
    }
    let place =
        Memo::new(move |_| names.iter().position(|each| *each == *name.read()).unwrap_or(0));
    let shown = move || match name.get().as_str() {
        "" => Arc::clone(&history),
        name => Arc::new(History(
            history.0.iter().filter(|it| it.player.or("") == name).cloned().collect(),
        )),
    };
    let players = (answers.len() > 1).then(|| {
        view! {
            <Menu
                name="player"
                legend=t!("stats-player")
                answers
                chosen=name
                on_pick=move |id| name.set(id)
            />
        }
    });
    view! {
        {players}
        <Remount key=move || place.get()>
            <Sections history=shown() board />
        </Remount>
    }
    .into_any()
}

#[component]
fn Sections(history: Arc<History>, board: RwSignal<Option<String>>) -> impl IntoView {
    view! {
        <Overview history=Arc::clone(&history) />
        <Leaderboards history=Arc::clone(&history) chosen=board />
        <HistoryList history />
    }
}

#[component]
fn NoGames() -> impl IntoView {
    view! {
        <Section heading=t!("stats-none-title")>
            <p>{t!("stats-none")}</p>
            <div class="buttons">
                <LinkButton to=Route::Home kind=ButtonKind::Primary label=t!("stats-pick-a-game") />
            </div>
        </Section>
    }
}

#[component]
fn Overview(history: Arc<History>) -> impl IntoView {
    let today = calendar::now().day;
    let days = Streak::of_days(history.0.iter().map(|result| result.day).collect(), today);
    let (games, won) =
        (history.0.len(), history.0.iter().filter(|it| it.outcome == Outcome::Won).count());
    view! {
        <Section class="overview" heading=t!("stats-overview")>
            <Figures>
                <Figure label=t!("stats-games") value=number(games) />
                <Figure label=t!("stats-won") value=number(won) />
                <Figure label=t!("stats-days-in-a-row") value=number(days.current) />
                <Figure label=t!("stats-most-in-a-row") value=number(days.best) />
            </Figures>
            <PlayCalendar history today />
        </Section>
    }
}
