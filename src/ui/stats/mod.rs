//! Leaderboards, history and the player's own data.

mod board;
mod charts;
mod data;
mod log;

use std::sync::Arc;

use leptos::prelude::*;
use recess::choice::Menu;
use recess::games::Outcome;
use recess::records::{Address, Finished, History, Link, Setup, Streak};

use super::parts::{figures, icon, link, menu, plain_page, section};
use super::reactive::{action, dynamic, nothing};
use crate::browser::calendar;
use crate::browser::storage::store;

pub fn screen() -> AnyView {
    let history = RwSignal::new(Arc::new(History::load(store())));
    let reload = action(move || history.set(Arc::new(History::load(store()))));
    let content = view! {
        {dynamic(move || everyone(history.get()))}
        {section("data", "Your data", data::view(reload))}
    };
    plain_page("stats", Address::Stats.title(), content.into_any())
}

/// The figures, with the choice of whose they are where several people have played.
fn everyone(history: Arc<History>) -> AnyView {
    if history.0.is_empty() {
        let content = view! {
            <p>"Finish a game, and its score, its replay and your streaks will be here."</p>
            <div class="buttons">{link(&Address::Home, "primary", "", "Pick a game")}</div>
        };
        return section("", "No games yet", content.into_any());
    }
    let (name, board) = (RwSignal::new(String::new()), RwSignal::new(None));
    let named =
        history.players().into_iter().map(|player| (player.or("").into(), player.or("").into()));
    let entries: Vec<_> = [(String::new(), "Everyone".into())].into_iter().chain(named).collect();
    let players = if entries.len() > 1 {
        let players = Menu { name: "player", legend: "Player", entries, chosen: String::new() };
        menu(players, Callback::new(move |(_, chosen)| name.set(chosen)))
    } else {
        nothing()
    };
    let figures = dynamic(move || {
        let name = name.get();
        let own = history.0.iter().filter(|result| result.player.or("") == name);
        let shown = if name.is_empty() {
            Arc::clone(&history)
        } else {
            Arc::new(History(own.cloned().collect()))
        };
        view! {
            {section("overview", "At a glance", overview(&shown))}
            {board::view(&shown, board)}
            {section("log", "History", log::view(shown.clone()))}
        }
        .into_any()
    });
    view! { {players} {figures} }.into_any()
}

fn overview(history: &History) -> AnyView {
    let today = calendar::now().day;
    let days = Streak::of_days(history.0.iter().map(|result| result.day).collect(), today);
    let won = history.0.iter().filter(|result| result.outcome == Outcome::Won).count();
    let figures = figures(vec![
        ("Games", history.0.len().to_string()),
        ("Won", won.to_string()),
        ("Days in a row", days.current.to_string()),
        ("Most in a row", days.best.to_string()),
    ]);
    view! { {figures} {charts::calendar(history, today)} }.into_any()
}

/// A board's game id, and its name as in "Snake · Classic · Hard".
fn board_name(path: &str) -> (&'static str, String) {
    Setup::from_path(path).map_or_else(
        || ("", path.into()),
        |board| (board.mode.game_id(), format!("{} · {}", board.mode.game_label(), board.label())),
    )
}

/// The way to a result's replay, unless that was dropped to make room.
fn watch_link(result: &Finished) -> AnyView {
    if result.tape(store()).is_none() {
        return view! { <span class="no-replay"></span> }.into_any();
    }
    let address = Address::Linked(Link::Replay, result.id.clone()).to_string();
    let label =
        format!("Watch the replay: {}, {} points", board_name(&result.board).1, result.score);
    view! { <a class="round-button" href=address aria-label=label>{icon("play")}</a> }.into_any()
}
