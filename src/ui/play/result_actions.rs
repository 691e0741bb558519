//! What follows any game: where it ranked, who played it, and the ways to share or relive it.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::challenge_row::ChallengeRow;
use super::daily_text::daily_text;
use super::name_field::NameField;
use super::state::use_play;
use crate::browser::sound::Cue;
use crate::games::{ModeSpec, Outcome};
use crate::records::{
    Day, Finished, History, Launch, Mark, Route, SavedGame, Standing, Store, Target,
};
use crate::ui::components::{Glyph, Icon, LinkButton, ShareRow, Shared};
use crate::ui::context::{use_sound, use_storage, use_today};
use crate::ui::messages::{facts, t};

#[component]
pub fn ResultActions() -> impl IntoView {
    let (play, storage) = (use_play(), use_storage());
    let (game, launch) = (play.finished.get_untracked()?, play.launch());
    storage.ask_to_persist();
    let (history, mut board, result) = (storage.history(), launch.setup.board(), &game.result);
    board.date = launch.puzzle_day();

    let verdict = match use_context() {
        Some(target) => Verdict::against(&target, result.score),
        None => Verdict::of_rank(result, &history),
    };
    let streak_day = launch.puzzle_day().filter(|_| result.is_fair());
    let streak = streak_day.map_or(0, |day| history.streak_on(board.mode, day));
    if verdict.is_record && result.outcome == Outcome::Lost {
        use_sound().play(Cue::Won);
    }
    let has_trophy = verdict.is_record || result.score > 0 && result.is_ordinary();

    let player = RwSignal::new(result.player.clone());
    let known = history.players().into_iter().cloned().collect();
    let (result_id, ghost) = (result.id.clone(), own_best(storage.store(), result, &history));
    let race = ghost.filter(|_| board.mode.has_ghosts).map(|id| {
        view! { <LinkButton to=Route::Race(id) icon=Icon::Ghost label=t!("race") /> }
    });
    let daily = launch.puzzle_day().map(|day| {
        let text = daily_text(day, &[result], &history);
        view! { <DailyActions mode=board.mode day text /> }
    });
    let result = result.clone();
    Some(view! {
        <Rank verdict streak has_trophy />
        <div class="standing">
            <NameField result player known />
            <LinkButton to=Route::Replay(result_id) icon=Icon::Play label=t!("replay") />
            {race}
        </div>
        {daily}
        <ChallengeRow game board player />
    })
}

/// Where a result stands.
struct Verdict {
    text: String,
    /// Whether that is worth a celebration.
    is_record: bool,
}

impl Verdict {
    fn of_rank(result: &Finished, history: &History) -> Self {
        let (text, is_record) = match history.standing(result) {
            Some(Standing { of: 1, .. }) if result.score == 0 => (t!("rank-first-game"), false),
            Some(Standing { of: 1, .. }) => (t!("rank-first-score"), false),
            // A quicker way to score nothing is no record.
            Some(Standing { rank: 1, of, .. }) if result.score > 0 => {
                (t!("rank-record", of = of), true)
            }
            Some(Standing { rank, of, is_personal_best: true }) => {
                (t!("rank-personal-best", rank = rank, of = of), true)
            }
            Some(Standing { rank, of, .. }) => (t!("rank-place", rank = rank, of = of), false),
            None if history.is_assisted_best(result) => (t!("rank-assisted-best"), true),
            None => (unranked(result.marks.first().copied().unwrap_or_default()), false),
        };
        Self { text, is_record }
    }

    fn against(target: &Target, score: u32) -> Self {
        let text = match score.cmp(&target.score) {
            Ordering::Greater => t!("target-beaten", margin = score - target.score),
            Ordering::Equal => t!("target-equalled"),
            Ordering::Less => t!("target-missed", margin = target.score - score),
        };
        Self { text, is_record: score > target.score }
    }
}

fn unranked(reason: Mark) -> String {
    match reason {
        Mark::Assisted => t!("unranked-assisted"),
        Mark::Seeded => t!("unranked-seeded"),
        Mark::Custom => t!("unranked-custom"),
        Mark::Challenge => t!("unranked-challenge"),
        Mark::Archive => t!("unranked-archive"),
        Mark::Shared => t!("unranked-shared"),
    }
}

/// The id of this player's best game on the board that can still be replayed.
fn own_best(store: Store, result: &Finished, history: &History) -> Option<String> {
    let mut own =
        history.ranking(&result.board).into_iter().filter(|each| each.player == result.player);
    own.find(|each| each.score > 0 && each.tape(store).is_some()).map(|best| best.id.clone())
}

#[component]
fn Rank(verdict: Verdict, streak: u32, has_trophy: bool) -> impl IntoView {
    let streak = if streak > 0 { t!("rank-streak", days = streak) } else { String::new() };
    view! {
        <a
            class=if verdict.is_record { "rank record" } else { "rank" }
            href=Route::Stats.to_string()
            data-testid="rank"
        >
            {has_trophy.then(|| view! { <Glyph icon=Icon::Trophy /> })}
            {facts([verdict.text, streak])}
        </a>
    }
}

/// The text to share, and the next puzzle once there is one.
#[component]
fn DailyActions(mode: &'static ModeSpec, day: Day, text: String) -> impl IntoView {
    let (storage, today) = (use_storage(), use_today());
    let next_puzzle = move || {
        let todays = Launch::daily(mode, today.get());
        let is_waiting = today.get() != day && !SavedGame::is_finished(storage.store(), &todays);
        is_waiting.then(|| {
            view! { <LinkButton to=todays.route icon=Icon::Calendar label=t!("play-todays-puzzle") /> }
        })
    };
    view! {
        {next_puzzle}
        <ShareRow label=t!("share-no-spoilers") what=Shared::Text text />
    }
}
