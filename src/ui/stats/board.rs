//! One leaderboard at a time, and the best score on each.

use std::sync::Arc;

use leptos::prelude::*;
use recess::records::{Address, Finished, History, Link, Setup, Tally};

use super::{board_name, charts, watch_link};
use crate::browser::page;
use crate::browser::storage::store;
use crate::ui::dates;
use crate::ui::parts::{figures, link, minutes, section};
use crate::ui::reactive::{derived, dynamic, nothing};

/// Shows the `chosen` board if it has results, and otherwise the one last played.
pub fn view(history: &Arc<History>, chosen: RwSignal<Option<String>>) -> AnyView {
    let Some(latest) = history.0.iter().rfind(|result| result.is_ordinary()) else {
        return nothing();
    };
    let bests = history.bests();
    let (latest, known) =
        (latest.board.clone(), bests.iter().map(|best| best.board.clone()).collect::<Vec<_>>());
    let shown =
        derived(move || chosen.get().filter(|path| known.contains(path)).unwrap_or(latest.clone()));

    let option = |best: &&Finished| {
        let path = best.board.clone();
        let is_shown = derived(move || shown.get() == path);
        view! { <option value=best.board.clone() prop:selected=is_shown>{board_name(&best.board).1}</option> }.into_any()
    };
    let history = Arc::clone(history);
    let leaderboard = view! {
        <select id="board" aria-label="Game and mode" on:change=move |event| chosen.set(Some(event_target_value(&event)))>
            {bests.iter().map(option).collect::<Vec<_>>()}
        </select>
        {dynamic(move || leaderboard(&history, &shown.get()))}
    };

    let best_row = |best: &&Finished| {
        let ((game, name), path) = (board_name(&best.board), best.board.clone());
        let show = move |_| {
            chosen.set(Some(path.clone()));
            page::focus_first(&["#board"]);
        };
        view! {
            <li data-game=game>
                <button type="button" class="what" on:click=show>{name}</button>
                <b class="points">{best.score.to_string()}</b>
                {watch_link(best)}
            </li>
        }
        .into_any()
    };
    let best_rows =
        view! { <ul class="rows">{bests.iter().map(best_row).collect::<Vec<_>>()}</ul> };
    view! {
        {section("leaderboard", "Top ten", leaderboard.into_any())}
        {section("bests", "Personal bests", best_rows.into_any())}
    }
    .into_any()
}

fn leaderboard(history: &History, path: &str) -> AnyView {
    let Some(board) = Setup::from_path(path) else { return nothing() };
    let (results, ranking) = (history.on_board(path), history.ranking(path));
    let tally = Tally::of(&results);
    let mut sums =
        vec![("Played", tally.played.to_string()), ("Average", tally.average().to_string())];
    if board.mode.is_played_to_win() {
        sums.push(("Win rate", format!("{}%", tally.win_rate())));
        sums.push(("Win streak", tally.wins.current.to_string()));
        sums.push(("Best streak", tally.wins.best.to_string()));
    }

    let row = |(place, result): (usize, &&Finished)| {
        view! {
            <li data-testid="top-row">
                <b class="place-number">{(place + 1).to_string()}</b>
                <span class="what">
                    <span translate="no">{result.player.or("Unnamed").to_owned()}</span>
                    <small>{format!("{} · {} · {}", result.detail, minutes(result.time), dates::short(result.day))}</small>
                </span>
                <b class="points">{result.score.to_string()}</b>
                {watch_link(result)}
            </li>
        }
        .into_any()
    };
    let ghost = ranking
        .iter()
        .filter(|_| board.mode.has_ghosts())
        .find(|each| each.tape(store()).is_some());
    let race = ghost.map_or_else(nothing, |best| {
        link(&Address::Linked(Link::Race, best.id.clone()), "", "ghost", "Race the best")
    });
    view! {
        <div class="board" data-game=board.mode.game_id()>
            {figures(sums)}
            {charts::scores(&results)}
            <ol class="rows">{ranking.iter().take(10).enumerate().map(row).collect::<Vec<_>>()}</ol>
            <div class="buttons">{link(&Address::Game(board.clone()), "primary", "", "Play this")} {race}</div>
        </div>
    }
    .into_any()
}
