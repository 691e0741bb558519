//! One leaderboard at a time, and the best score on each.

use std::sync::Arc;

use leptos::html::Select;
use leptos::prelude::*;

use super::charts::ScoreChart;
use super::result_row::{Description, ScoreAndReplay};
use crate::records::{Finished, History, Route, Tally};
use crate::ui::components::{ButtonKind, Figure, Figures, Icon, LinkButton, Section};
use crate::ui::context::{use_settings, use_storage};
use crate::ui::messages::{dates, facts, number, t};
use crate::ui::play::use_catalogue;

const PLACES: usize = 10;

/// Shows the `chosen` board if it has results, and otherwise the one last played.
#[component]
pub fn Leaderboards(history: Arc<History>, chosen: RwSignal<Option<String>>) -> impl IntoView {
    let latest = history.0.iter().rfind(|result| result.is_ordinary())?.board.clone();
    let (catalogue, bests) = (use_catalogue(), history.bests());
    let known: Vec<String> = bests.iter().map(|best| best.board.clone()).collect();
    let shown = Memo::new(move |_| {
        chosen.get().filter(|path| known.contains(path)).unwrap_or(latest.clone())
    });
    let menu = NodeRef::<Select>::new();
    let on_show = Callback::new(move |path| {
        chosen.set(Some(path));
        if let Some(menu) = menu.get_untracked() {
            let _ = menu.focus();
        }
    });

    let option = |best: &&Finished| {
        let (path, title) = (best.board.clone(), Description::of(best, catalogue).title());
        view! {
            <option value=best.board.clone() prop:selected=move || shown.get() == path>
                {title}
            </option>
        }
    };
    let options = bests.iter().map(option).collect_view();
    let best_rows =
        bests.iter().map(|&best| view! { <BestRow best=best.clone() on_show /> }).collect_view();
    Some(view! {
        <Section class="leaderboard" heading=t!("stats-top-ten")>
            <select
                node_ref=menu
                id="board"
                aria-label=t!("stats-board")
                on:change=move |event| chosen.set(Some(event_target_value(&event)))
            >
                {options}
            </select>
            {move || view! { <Leaderboard history=Arc::clone(&history) path=shown.get() /> }}
        </Section>
        <Section class="bests" heading=t!("stats-bests")>
            <ul class="rows">{best_rows}</ul>
        </Section>
    })
}

#[component]
fn BestRow(best: Finished, on_show: Callback<String>) -> impl IntoView {
    let (description, path) = (Description::of(&best, use_catalogue()), best.board.clone());
    view! {
        <li data-game=description.game_id>
            <button type="button" class="what" on:click=move |_| on_show.run(path.clone())>
                {description.title()}
            </button>
            <ScoreAndReplay result=best title=description.title() />
        </li>
    }
}

#[component]
fn Leaderboard(history: Arc<History>, path: String) -> impl IntoView {
    let (board, storage) = (use_catalogue().board(&path)?, use_storage());
    let (results, ranking) = (history.on_board(&path), history.ranking(&path));
    let tally = Tally::of(&results);
    let scores = results.iter().map(|result| (result.day, result.score)).collect();
    let rows = (1..=PLACES)
        .zip(&ranking)
        .map(|(place, &result)| view! { <TopRow place result=result.clone() /> });
    let rows = rows.collect_view();
    let mut ghosts = ranking.iter().filter(|_| board.mode.has_ghosts);
    let race = ghosts.find(|each| each.tape(storage.store()).is_some()).map(|best| {
        view! {
            <LinkButton
                to=Route::Race(best.id.clone())
                icon=Icon::Ghost
                label=t!("stats-race-the-best")
            />
        }
    });
    let mode = board.mode;
    Some(view! {
        <div class="board" data-game=mode.game.id>
            <Sums tally counts_wins=mode.is_played_to_win />
            <ScoreChart scores />
            <ol class="rows">{rows}</ol>
            <div class="buttons">
                <LinkButton
                    to=Route::Game(board.pinned_against(use_settings().words_language()))
                    kind=ButtonKind::Primary
                    label=t!("stats-play-this")
                />
                {race}
            </div>
        </div>
    })
}

#[component]
fn Sums(tally: Tally, counts_wins: bool) -> impl IntoView {
    let wins = move || {
        view! {
            <Figure label=t!("stats-win-rate") value=t!("percent", share = tally.win_rate()) />
            <Figure label=t!("stats-win-streak") value=number(tally.wins.current) />
            <Figure label=t!("stats-best-streak") value=number(tally.wins.best) />
        }
    };
    view! {
        <Figures>
            <Figure label=t!("stats-played") value=number(tally.played) />
            <Figure label=t!("stats-average") value=number(tally.average()) />
            {counts_wins.then(wins)}
        </Figures>
    }
}

#[component]
fn TopRow(place: usize, result: Finished) -> impl IntoView {
    let description = Description::of(&result, use_catalogue());
    let title = description.title();
    let about = facts([description.detail, dates::duration(result.time), dates::short(result.day)]);
    let player = result.player.or(&t!("stats-unnamed")).to_owned();
    view! {
        <li data-testid="top-row">
            <b class="place-number">{number(place)}</b>
            <span class="what">
                <span translate="no">{player}</span>
                <small>{about}</small>
            </span>
            <ScoreAndReplay result title />
        </li>
    }
}
