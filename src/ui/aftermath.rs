//! What follows any game: where it ranked, who played it, and the ways to share or relive it.

use std::cmp::Ordering;

use leptos::prelude::*;
use recess::choice::Choice;
use recess::records::{
    Address, Challenge, Claim, Day, Finished, History, Link, Mode, Occasion, Saved, Setup,
    Standing, Target,
};

use super::daily::share_text;
use super::dates::today;
use super::lasting::ask_to_persist;
use super::name_field::name_field;
use super::parts::{icon, link};
use super::play::{Ending, Play};
use super::reactive::{derived, nothing, when};
use super::sharing::share_box;
use crate::browser::calendar;
use crate::browser::storage::store;
use crate::ui::links;

pub fn view(play: Play) -> AnyView {
    let Some(Ending { result, tape, deal }) = play.ending.get_untracked() else { return nothing() };
    ask_to_persist();
    let (history, board) = (History::load(store()), play.setup().board());
    let puzzle_day = play.occasion.read_value().puzzle_day();

    let verdict = match (play.target.get_value(), puzzle_day) {
        (Some(target), _) => against(&target, result.score),
        (None, Some(_)) if result.is_ordinary() => {
            let streak = history.daily_streak(board.mode, calendar::now().day);
            format!("{} · streak {}", rank(&result, history.standing(&result)), streak.current)
        }
        (None, _) => rank(&result, history.standing(&result)),
    };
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
        share_box("Challenge a friend", "share-link", link)
    };
    view! {
        <div class="standing">
            <a href="#/stats" data-testid="rank">{icon("trophy")} {verdict}</a>
            {name}
            {relive}
        </div>
        {daily}
        {challenge}
    }
    .into_any()
}

fn rank(result: &Finished, standing: Option<Standing>) -> String {
    match standing {
        Some(Standing { of: 1, .. }) => "1st: your first score".into(),
        Some(Standing { rank: 1, of, .. }) => format!("New record! 1st of {of}"),
        Some(Standing { rank, of, is_personal_best: true }) => {
            format!("Personal best! {} of {of}", ordinal(rank))
        }
        Some(Standing { rank, of, .. }) => format!("{} of {of}", ordinal(rank)),
        None => format!(
            "Unranked: {}",
            result.marks.first().map_or("", |mark| mark.label()).to_ascii_lowercase()
        ),
    }
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, last) => ["st", "nd", "rd"][last - 1],
    };
    format!("{number}{ending}")
}

fn against(target: &Target, score: u32) -> String {
    match score.cmp(&target.score) {
        Ordering::Greater => format!("You beat it by {}!", score - target.score),
        Ordering::Equal => "A dead heat!".into(),
        Ordering::Less => format!("{} short of it", target.score - score),
    }
}

/// The links to this game's replay and, in Snake, to a race with the best on its board.
fn relive(result: &Finished, board: &Setup, history: &History) -> Vec<AnyView> {
    let round_link = |link, id: &str, symbol, label: &'static str| {
        let address = Address::Linked(link, id.into()).to_string();
        view! { <a class="round-button" href=address aria-label=label title=label>{icon(symbol)}</a> }.into_any()
    };
    let mut links = vec![round_link(Link::Replay, &result.id, "play", "Watch the replay")];
    if board.mode.has_ghosts() {
        let mut own =
            history.ranking(&result.board).into_iter().filter(|each| each.player == result.player);
        let best = own.find(|each| each.tape(store()).is_some());
        links.extend(
            best.map(|best| {
                round_link(Link::Race, &best.id, "ghost", "Race your best game’s ghost")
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
    view! { {offer} {share_box("Share, no spoilers", "share-text", derived(move || text.clone()))} }
        .into_any()
}
