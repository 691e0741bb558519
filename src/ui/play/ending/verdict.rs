//! What a result comes to: its rank or who won the challenge, and any badge that it earned.

use std::cmp::Ordering;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::sound::Cue;
use crate::games::Outcome;
use crate::records::badges::Badge;
use crate::records::{
    Day, Finished, GameSetup, History, Launch, Mark, Route, SavedGame, Standing, Target,
};
use crate::ui::components::{
    BadgeArt, Figure, Figures, Glyph, Icon, LinkButton, WholeHistory, badge_name, prize_name,
    use_achievements,
};
use crate::ui::context::{use_filing, use_sound, use_storage, use_today};
use crate::ui::messages::{facts, list, number, t};
use crate::ui::play::state::use_play;

#[component]
pub fn ResultVerdict() -> impl IntoView {
    let filing = use_filing();
    // If the database refuses, the results stay where they are.
    spawn_local(async move { _ = filing.make_room().await });
    view! {
        <WholeHistory>
            <Judged />
        </WholeHistory>
    }
}

#[component]
fn Judged() -> impl IntoView {
    let (play, storage) = (use_play(), use_storage());
    let (result, launch) = (play.finished.get_untracked()?.result, play.launch());
    storage.ask_to_persist();
    let (history, daily, target) =
        (storage.history(), launch.setup.board(), use_context::<Target>());
    let verdict = match &target {
        Some(target) => Verdict::against(target, result.score),
        None => Verdict::of_rank(&result, &history),
    };
    let streak_day = launch.puzzle_day().filter(|_| result.is_fair());
    let streak = streak_day.map_or(0, |day| history.streak_on(&daily, day));
    if verdict.is_record && result.outcome == Outcome::Lost {
        use_sound().play(Cue::Won);
    }
    let has_trophy = verdict.is_record || result.score > 0 && result.is_ordinary();
    let earned = use_achievements(&history).into_iter();
    let earned = earned.filter(|it| it.earned.as_ref().is_some_and(|(id, _)| *id == result.id));
    let badges = earned.map(|it| it.badge).collect();
    Some(view! {
        {target.map(|target| view! { <Contest target score=result.score /> })}
        <Rank verdict streak has_trophy />
        <NewBadges badges />
        {launch.puzzle_day().map(|day| view! { <NextPuzzle daily day /> })}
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

/// The next puzzle, once there is one.
#[component]
fn NextPuzzle(daily: GameSetup, day: Day) -> impl IntoView {
    let (storage, today) = (use_storage(), use_today());
    move || {
        let todays = Launch::daily(&daily, today.get());
        let is_waiting = today.get() != day && !SavedGame::is_finished(storage.store(), &todays);
        is_waiting.then(|| {
            view! { <LinkButton to=todays.route icon=Icon::Calendar label=t!("play-todays-puzzle") /> }
        })
    }
}

/// Says who won in the card's title, and shows both scores.
#[component]
fn Contest(target: Target, score: u32) -> impl IntoView {
    let play = use_play();
    let (rival, kind) = match play.launch().route {
        Route::Race(_) => (t!("your-ghost"), "ghost"),
        _ if target.sender.or("").is_empty() => (t!("your-friend"), "nameless"),
        _ => (target.sender.or("").to_owned(), "named"),
    };
    let (headline, class) = match score.cmp(&target.score) {
        Ordering::Greater => (t!("contest-won", kind = kind, rival = rival), "contest ahead"),
        Ordering::Equal => (t!("contest-drawn"), "contest"),
        Ordering::Less => (t!("contest-lost", rival = rival), "contest behind"),
    };
    play.headline.set(Some(headline));
    on_cleanup(move || {
        play.headline.try_set(None);
    });
    view! {
        <div class=class>
            <Figures>
                <Figure label=t!("you") value=number(score) />
                <Figure label=rival value=number(target.score) />
            </Figures>
        </div>
    }
}

/// The badges that this result earned.
#[component]
fn NewBadges(badges: Vec<&'static Badge>) -> impl IntoView {
    let names: Vec<String> = badges.iter().map(|badge| badge_name(badge)).collect();
    let prizes: Vec<String> =
        badges.iter().filter_map(|badge| badge.prize.map(prize_name)).collect();
    let unlocked = (!prizes.is_empty()).then(|| {
        view! {
            " "
            <small>{t!("badge-unlocked", prizes = list(&prizes))}</small>
        }
    });
    (!badges.is_empty()).then(|| {
        view! {
            <a class="new-badges" href=Route::Badges.to_string() data-testid="new-badges">
                {badges.iter().map(|&badge| view! { <BadgeArt badge /> }).collect_view()}
                <span>{t!("badge-new", count = names.len(), names = list(&names))} {unlocked}</span>
            </a>
        }
    })
}
