//! What follows any game: where it ranked, who played it, and the ways to share or relive it.

use std::cmp::Ordering;

use leptos::prelude::*;
use recess::choice::Choice;
use recess::games::Outcome;
use recess::records::{
    Address, Challenge, Claim, Day, Finished, History, Link, Mode, Occasion, Saved, Setup,
    Standing, Target,
};

use super::{Kept, Play, name_field};
use crate::browser::calendar;
use crate::browser::sound::Cue;
use crate::browser::storage::store;
use crate::ui::daily::share_text;
use crate::ui::dates::today;
use crate::ui::lasting::ask_to_persist;
use crate::ui::links;
use crate::ui::parts::{icon, link, ordinal};
use crate::ui::reactive::{derived, nothing, when};
use crate::ui::sharing::share_row;

pub fn view(play: Play) -> AnyView {
    let Some(Kept { result, tape, deal }) = play.kept.get_untracked() else { return nothing() };
    ask_to_persist();
    let (history, board) = (History::load(store()), play.setup().board());
    let puzzle_day = play.occasion.read_value().puzzle_day();

    let (mut verdict, is_record) = match play.target.get_value() {
        Some(target) => against(&target, result.score),
        None => rank(&result, &history),
    };
    let streak = history.daily_streak(board.mode, calendar::now().day).current;
    if puzzle_day.is_some() && result.is_fair() && streak > 0 {
        verdict = format!("{verdict} · streak {streak}");
    }
    if is_record && result.outcome == Outcome::Lost {
        play.app.sound(Cue::Won);
    }
    let has_trophy = is_record || result.score > 0 && result.is_ordinary();
    let relive = relive(&result, &board, &history);
    let daily =
        puzzle_day.map_or_else(nothing, |day| daily_extras(&result, &history, board.mode, day));

    let player = RwSignal::new(result.player.clone());
    let name = name_field(result.clone(), player, &history);
    let challenge = if board.has_two_players() {
        nothing()
    } else {
        let link = derived(move || {
            let (board, sender, tape) = (board.clone(), player.get(), tape.clone());
            Challenge { board, sender, claim: Claim::Replay, tape }.link(
                &links::base(),
                &deal,
                result.score,
            )
        });
        share_row("Challenge a friend", "share-link", link, None)
    };
    view! {
        <a class=if is_record { "rank record" } else { "rank" } href="#/stats" data-testid="rank">
            {if has_trophy { icon("trophy") } else { nothing() }}
            {verdict}
        </a>
        <div class="standing">{name} {relive}</div>
        {daily}
        {challenge}
    }
    .into_any()
}

/// Where the result stands, and whether that is worth a celebration.
fn rank(result: &Finished, history: &History) -> (String, bool) {
    match history.standing(result) {
        Some(Standing { of: 1, .. }) if result.score == 0 => ("Your first game here".into(), false),
        Some(Standing { of: 1, .. }) => ("1st: your first score".into(), false),
        // A quicker way to score nothing is no record.
        Some(Standing { rank: 1, of, .. }) if result.score > 0 => {
            (format!("New record! 1st of {of}"), true)
        }
        Some(Standing { rank, of, is_personal_best: true }) => {
            (format!("Personal best! {} of {of}", ordinal(rank)), true)
        }
        Some(Standing { rank, of, .. }) => (format!("{} of {of}", ordinal(rank)), false),
        None if history.is_assisted_best(result) => ("Your best assisted game!".into(), true),
        None => {
            let reason = result.marks.first().map_or("", |mark| mark.label());
            (format!("Unranked: {}", reason.to_ascii_lowercase()), false)
        }
    }
}

fn against(target: &Target, score: u32) -> (String, bool) {
    let verdict = match score.cmp(&target.score) {
        Ordering::Greater => format!("You beat it by {}!", score - target.score),
        Ordering::Equal => "A dead heat!".into(),
        Ordering::Less => format!("You were {} short", target.score - score),
    };
    (verdict, score > target.score)
}

/// The links to this game's replay and, in Snake, to a race with the best on its board.
fn relive(result: &Finished, board: &Setup, history: &History) -> Vec<AnyView> {
    let mut links =
        vec![link(&Address::Linked(Link::Replay, result.id.clone()), "", "play", "Replay")];
    if board.mode.has_ghosts() {
        let mut own =
            history.ranking(&result.board).into_iter().filter(|each| each.player == result.player);
        let best = own.find(|each| each.score > 0 && each.tape(store()).is_some());
        links.extend(
            best.map(|best| {
                link(&Address::Linked(Link::Race, best.id.clone()), "", "ghost", "Race")
            }),
        );
    }
    links
}

/// The text to share, and the next puzzle once there is one.
fn daily_extras(result: &Finished, history: &History, mode: Mode, day: Day) -> AnyView {
    let (text, today) = (share_text(day, &[result], history), today());
    let is_stale = derived(move || {
        today.get() != day && !Saved::is_finished(store(), &Occasion::daily(mode, today.get()))
    });
    let offer = when(is_stale, move || {
        link(&Occasion::daily(mode, today.get()).address, "", "calendar", "Play today’s puzzle")
    });
    view! { {offer} {share_row("Share, no spoilers", "share-text", derived(move || text.clone()), None)} }
        .into_any()
}
